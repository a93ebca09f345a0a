- id: power-multiplies-by-the-index
  subject: mathematics
  grades: 6-8
  title: A power multiplies by the exponent
  belief: a power means the base times the exponent
  sound: The exponent counts the copies of the base that are multiplied together. It is not itself a factor.
  reteach: Build 5 rows of 2 and a 5 by 5 square, and ask which is 5 squared.
  standards: [6.EE.A.1]
  says: I times the big number by the little number.
  phrasings:
    - They multiply the base by the exponent
    - They think squaring is the same as doubling
    - They confuse cubing with multiplying by three
    - They don't see a power as repeated multiplication, and just times the two numbers
  hints:
    - What does the small raised number count?
    - How would you write the power out as a long multiplication?
    - Draw a square with 10 rows of 10. Does your way of finding 10² count all of it?
  examples:
    fires: {"5^2": "10", "4^3": "12"}
    near: {"5^2": "7"}
- id: power-adds-the-index
  subject: mathematics
  grades: 6-8
  title: A power adds the exponent
  belief: a power means the base plus the exponent
  sound: A power is repeated multiplication, and the exponent counts the factors.
  reteach: Build squares of side 3, 4 and 5, and count the tiles in each.
  standards: [6.EE.A.1]
  says: I add the little number on.
  phrasings:
    - They add the exponent to the base
    - They think squaring means adding two
    - A power is worked out as an addition
  hints:
    - What does the small raised number count?
    - Which operation is a power short for?
    - Draw a square with 10 rows of 10. Does your way of finding 10² count all of it?
  examples:
    fires: {"5^2": "7", "4^3": "7"}
    near: {"5^2": "10"}
- id: index-is-another-digit
  subject: mathematics
  grades: 6-8
  title: A power writes another digit
  belief: you work out a power by writing digits side by side
  sound: The exponent is an instruction to multiply copies of the base. Neither it nor the copies are digits of the answer.
  reteach: Write 4 squared as 4 × 4, build it, and compare it with 42 and 44.
  standards: [6.EE.A.1]
  says: I write the little number on the end, or write the big number twice.
  phrasings:
    - They write the exponent as an extra digit, or repeat the digits, to square a number
  hints:
    - Why is one number written small and high up?
    - Which sign goes between the copies of the base?
    - Draw a square with 1 row of 1. Does your way of finding 1² give that many tiles?
  examples:
    fires: {"5^2": "55", "4^3": "43"}
    near: {"5^2": "10"}
- id: squares-and-cubes-swapped
  subject: mathematics
  grades: 6-8
  title: Squares and cubes are mixed up
  belief: a square multiplies three copies of a number, or a cube multiplies two
  sound: A square has two equal factors and a cube has three. The exponent counts the copies, not the multiplication signs.
  reteach: Build a 3 by 3 square and a 3 by 3 by 3 cube, and write the product for each.
  standards: [6.EE.A.1]
  says: Squared and cubed both mean timesing it by itself, so I use one for the other.
  phrasings:
    - They confuse squaring and cubing
    - They square a number when asked to cube it
    - They muddle cube numbers with square numbers
  hints:
    - How many copies of the base did you multiply?
    - Does that match the small raised number?
    - Write out 10² and 10³ as multiplications. How many tens are in each?
  examples:
    fires: {"5^2": "125", "4^3": "16"}
    near: {"5^2": "10"}
- id: base-and-index-swapped
  subject: mathematics
  grades: 6-8
  title: Base and exponent change places
  belief: the exponent is the number that gets multiplied, and the base says how many times
  sound: The base is the factor, and the exponent counts its copies. Swapping them usually changes the value.
  reteach: Write out 2 cubed and 3 squared, and compare 8 with 9.
  standards: [6.EE.A.1]
  says: The big number tells me how many of the little number to times.
  phrasings:
    - They swap the base and the exponent
  hints:
    - Which number is the one being multiplied?
    - Which number counts the copies?
    - Write out 1² and 2¹ as multiplications. Are they the same?
  examples:
    fires: {"5^2": "32", "4^3": "81"}
    near: {"5^2": "10"}
- id: index-counts-zeros
  subject: mathematics
  grades: 6-8
  title: The exponent counts zeros to add
  belief: the exponent says how many places to move the base, or how many zeros to put after it
  sound: Moving places multiplies by tens. A power multiplies copies of its own base.
  reteach: Write out 4 cubed and 4 × 10 cubed, and compare 64 with 4,000.
  standards: [6.EE.A.1, 5.NBT.A.2]
  says: The little number says how many noughts to put on.
  hints:
    - Which number is being multiplied by itself?
    - How would you write the power out as a long multiplication?
    - Try your way on 1². Is that the same as 1 × 1?
  examples:
    fires: {"5^2": "500", "20^3": "20000"}
    near: {"5^2": "10"}
- id: power-of-the-top-only
  subject: mathematics
  grades: 6-8
  title: Only the top is raised
  belief: a power of a fraction changes only its top
  sound: The whole fraction is multiplied by itself, so the numerator and the denominator are both raised.
  reteach: Shade a 2/3 by 2/3 square inside a unit square, and count the ninths.
  standards: [6.EE.A.1, 5.NF.B.4]
  says: I do the power on the top and keep the bottom.
  phrasings:
    - Squaring a fraction, they square only the numerator
  hints:
    - What is inside the brackets?
    - What happens to the bottoms when you multiply fractions?
    - Try your way on (1/2)². Is that half of a half?
  examples:
    fires: {"(2/5)^2": "4/5", "(2/3)^3": "8/3"}
    near: {"(2/5)^2": "4/10"}
- id: power-divides-by-the-index
  subject: mathematics
  grades: 6-8
  title: A power is taken for its undoing
  belief: a power asks you to divide by the exponent, or to find a root
  sound: A power multiplies copies of the base together. It is a root that goes the other way.
  reteach: Build a square of side 4 and a square of 4 tiles, and ask which shows 4 squared.
  standards: [6.EE.A.1, 8.EE.A.2]
  says: I look for the number that makes the big number, using the little one.
  phrasings:
    - They divide the base by the exponent
    - They take the square root when asked to square
    - They halve a number to square it
    - To evaluate a power they divide the number by its index
  hints:
    - Is a power short for multiplying, or for dividing?
    - How would you write the power out as a long multiplication?
    - Draw a square with 10 rows of 10. Does your way of finding 10² count all of it?
  examples:
    fires: {"6^2": "3", "9^2": "3"}
    near: {"6^2": "12"}
- id: minus-in-front-is-raised-too
  subject: mathematics
  grades: 6-8
  title: The minus in front is squared too
  belief: a minus sign in front of a power is part of its base, even with no brackets round it
  sound: An index belongs only to what it touches. −3² is the negative of 3², and it takes brackets to square −3.
  reteach: Write −3² and (−3)² out as multiplications, side by side, then compare each with 0 − 3².
  standards: [6.EE.A.1, 7.NS.A.2]
  says: It is a negative times a negative, so it comes out positive.
  phrasings:
    - They square the minus sign although it isn't in brackets
    - They think minus x squared is the same as negative x all squared
    - They don't apply the exponent before the negative sign
  hints:
    - Which part of the question does the small number belong to?
    - Is the minus sign inside a bracket, or outside?
    - Would you do it the same way with a 0 written in front of the minus sign?
  examples:
    fires: {"-3^2": "9", "-(5)^2": "25"}
    near: {"-3^2": "-6"}
- id: power-keeps-the-minus
  subject: mathematics
  grades: 6-8
  title: A power of a negative is negative
  belief: a negative number stays negative when it is squared
  sound: The whole bracket is multiplied by itself, sign and all, and two negative factors make a positive product.
  reteach: Write (−2)², (−2)³ and (−2)⁴ out as multiplications, and follow the sign one factor at a time.
  standards: [7.NS.A.2]
  says: I square the number, and then I put the minus back on.
  phrasings:
    - They think the square of a negative number is negative
    - Squaring a negative, they keep the minus sign
    - A negative base to an even power stays negative for them
  hints:
    - Can you write the power out as a multiplication?
    - How many of those factors are negative?
    - What happens to the sign each time that you multiply by a negative?
  examples:
    fires: {"(-3)^2": "-9", "(-2)^4": "-16"}
    near: {"(-3)^2": "-6"}
