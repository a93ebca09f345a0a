- id: no-placeholder-zero
  subject: mathematics
  grades: 3-5
  title: The tens row is not moved over
  belief: in long multiplication you multiply by each digit as if it were ones
  sound: The tens digit stands for tens, so its row is ten times as large as the digit alone would make it.
  reteach: Draw the area model beside the rows, and match the second row to the part whose side is a multiple of ten.
  standards: [4.NBT.B.5, 5.NBT.B.5]
  says: I times by one digit, then by the other digit, and add the two rows.
  phrasings:
    - They forget the placeholder zero in long multiplication
    - They don't shift the second row when multiplying by a two-digit number
    - They multiply by the tens digit as if it were units
  hints:
    - About how big should your answer be?
    - What is each digit that you multiplied by really worth?
    - Try your way on 11 × 11. Is it more than ten elevens?
  examples:
    fires: {"23 × 45": "207", "134 × 12": "402"}
    near: {"23 × 45": "815"}
- id: multiply-matching-columns
  subject: mathematics
  grades: 3-5
  title: Only matching places are multiplied
  belief: you multiply tens by tens and ones by ones, and nothing else
  sound: Every part of one number multiplies every part of the other, so two two-digit numbers give four products.
  reteach: Draw the rectangle cut into four, shade the two parts that were counted, and find the other two.
  standards: [4.NBT.B.5, 5.NBT.B.5]
  says: I did the tens times the tens and the ones times the ones, like in adding.
  phrasings:
    - For two-digit multiplication they do tens times tens and ones times ones
    - They miss two of the four partial products
    - They multiply column by column, as in addition
  hints:
    - Did every part of one number meet every part of the other?
    - If you draw it as a rectangle, how many pieces are there?
    - Try your way on 11 × 11. Is it more than ten elevens?
  examples:
    fires: {"23 × 45": "815", "32 × 21": "62"}
    near: {"23 × 45": "207"}
- id: times-carry-is-dropped
  subject: mathematics
  grades: 3-5
  title: The carry is lost in multiplying
  belief: when a digit's product is ten or more, you write its last digit and leave the rest
  sound: The tens of each product belong to the next place, and are added after that place is multiplied.
  reteach: Write each partial product in full and add them, then find the same tens in the short method.
  standards: [4.NBT.B.5, 5.NBT.B.5]
  says: I wrote down the last digit and went on to the next one.
  phrasings:
    - They forget the carried digits in column multiplication
  hints:
    - Did any of your small products have two digits?
    - Where did the tens of that product go?
    - Try your way on 15 × 2. Is it the same as 15 + 15?
  examples:
    fires: {"47 × 6": "242", "128 × 3": "364"}
    near: {"47 × 6": "482"}
- id: carry-added-before-multiplying
  subject: mathematics
  grades: 3-5
  title: The carry is added first
  belief: you add the carried digit to the next digit before multiplying
  sound: The carried amount has been multiplied already. Multiply the next digit first, then add the carry.
  reteach: Make equal groups with blocks, and show that the traded rods join the total once and not each group.
  standards: [4.NBT.B.5, 5.NBT.B.5]
  says: I add the little number on first, and then I times.
  hints:
    - What did you do first, multiply or add the carry?
    - Has the carried amount been multiplied already?
    - Try your way on 15 × 2. Is it the same as 15 + 15?
  examples:
    fires: {"47 × 6": "482", "25 × 3": "95"}
    near: {"47 × 6": "242"}
- id: products-side-by-side
  subject: mathematics
  grades: 3-5
  title: Products written side by side
  belief: you multiply each digit and write the results next to each other
  sound: Each product has a place value. They are added, so the tens of one join the next.
  reteach: Write 47 × 6 as 240 and 42, add those, and compare the total with an estimate.
  standards: [4.NBT.B.5]
  says: I timesed each digit and wrote down what it made.
  hints:
    - About how big should your answer be?
    - How many digits fit in one place of the answer?
    - Try your way on 15 × 2. Is it the same as 15 + 15?
  examples:
    fires: {"47 × 6": "2442", "35 × 3": "915"}
    near: {"47 × 6": "242"}
- id: only-one-part-is-multiplied
  subject: mathematics
  grades: 3-5
  title: Only one part is multiplied
  belief: after splitting a number, you multiply one part and add the other as it is
  sound: Each group holds the whole number, so both of its parts are multiplied.
  reteach: Lay out the equal groups in rods and cubes, and count the rods and then the cubes in all of them.
  standards: [3.OA.B.5, 4.NBT.B.5]
  says: I split the number, timesed one bit, and put the other bit back on.
  phrasings:
    - They partition a number and multiply only one of the parts
  hints:
    - Which parts did you split your number into?
    - Was every one of those parts multiplied?
    - Try your way on 13 × 2. Is it the same as 13 + 13?
  examples:
    fires: {"23 × 3": "29", "42 × 6": "242"}
    near: {"23 × 3": "26"}
- id: product-zero-counts-as-placeholder
  subject: mathematics
  grades: 3-5
  title: A zero in the product is counted twice
  belief: a zero at the end of the times fact counts as one of the zeros that you put back
  sound: The basic fact may end in a zero of its own. The zeros for tens and hundreds come after that one.
  reteach: Write 40 × 50 as 4 × 5 × 100, and say the result as twenty hundreds.
  standards: [3.NBT.A.3, 5.NBT.A.2]
  says: There are two zeros in the question, so there are two in the answer.
  hints:
    - What does the small times fact make, without any extra zeros?
    - Does that fact end in a zero of its own?
    - Try your way on 2 × 50. Is it the same as 50 + 50?
  examples:
    fires: {"40 × 50": "200", "25 × 40": "100"}
    near: {"40 × 50": "20000"}
- id: zeros-of-one-factor-only
  subject: mathematics
  grades: 3-5
  title: Zeros are kept from one number only
  belief: when both numbers end in zeros, you put back the zeros of just one of them
  sound: Both numbers are scaled. Tens times tens make hundreds, and tens times hundreds make thousands.
  reteach: Cut a 30 by 40 rectangle into squares of 10 by 10, and ask what each of the twelve is worth.
  standards: [3.NBT.A.3, 4.NBT.B.5, 5.NBT.A.2]
  says: They are both tens, so the answer is tens, like in adding.
  hints:
    - What is each number made of, tens or hundreds?
    - What do you get when tens are multiplied by tens?
    - Try your way on 10 × 10. How many small squares are in a ten by ten grid?
  examples:
    fires: {"30 × 40": "120", "20 × 300": "600"}
    near: {"30 × 40": "12000"}
- id: times-zero-changes-nothing
  subject: mathematics
  grades: 3-5
  title: Multiplying by zero changes nothing
  belief: a number multiplied by zero stays the same
  sound: Any number of empty groups holds nothing, so a product with zero is zero. Adding zero is what changes nothing.
  reteach: Put out five empty plates and count the cookies, then continue 5 × 2, 5 × 1, 5 × 0.
  standards: [3.OA.A.1, 3.OA.B.5]
  says: Zero is nothing, so it doesn't do anything.
  phrasings:
    - They think multiplying by zero leaves a number unchanged
    - They treat times zero like times one
    - Anything times nought is itself, they say
  hints:
    - Did you multiply anything by zero?
    - Is multiplying by zero like adding zero?
    - Picture three plates with no cookies on any of them. How many cookies are there?
  examples:
    fires: {"7 × 0": "7", "203 × 3": "639"}
    near: {"203 × 3": "69"}
