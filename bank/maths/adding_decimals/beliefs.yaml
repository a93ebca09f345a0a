- id: line-up-the-last-digits
  subject: mathematics
  grades: 3-5
  title: Decimals lined up by their last digits
  belief: you line up decimals at the right-hand end, as with whole numbers
  sound: Digits are added to digits of the same place value. Lining up the points puts those together.
  reteach: Write both numbers on a place-value grid, and fill the empty places with zeros.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I line up the ends, work it out, and put the point in.
  phrasings:
    - They don't line up the decimal points when adding
    - Decimals get right-aligned in a column sum as if they were whole numbers
    - In decimal addition they put tenths under hundredths
  hints:
    - What is the last digit of each number worth?
    - Are the decimal points under each other?
    - Try your way on 1 + 0.1. Is that what a dollar and a dime make?
  examples:
    fires: {"0.43 + 0.5": "0.48", "6.75 - 1.2": "6.63"}
    near: {"0.43 + 0.5": "0.435"}
- id: point-separates-two-sums
  subject: mathematics
  grades: 3-5
  title: Each side of the point is its own sum
  belief: the digits before and after the point are two separate whole numbers
  sound: A decimal is one number. Ten tenths make one whole, so amounts are exchanged across the point.
  reteach: Count in tenths past 0.9 on a number line, and trade ten dimes for a dollar.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I do the numbers before the point, and then the numbers after it.
  phrasings:
    - They add the whole parts and the decimal parts separately and never carry across the point
    - Ten tenths are not regrouped into a one when they add decimals
    - Each side of the decimal point is treated as its own sum
  hints:
    - What are the digits after the point worth?
    - How many tenths make one whole?
    - Try your way on 0.5 + 0.5. Is that what two halves make?
  examples:
    fires: {"3.7 + 2.6": "5.13", "0.9 + 0.4": "0.13"}
    near: {"3.7 + 2.6": "5.3"}
- id: spare-decimal-digits-come-down
  subject: mathematics
  grades: 3-5
  title: Spare digits are brought straight down
  belief: a digit with nothing above it is copied into the answer of a subtraction
  sound: The empty place holds a zero. That digit still has to be taken away, which needs an exchange.
  reteach: Write both numbers to the same number of places, and check the answer by adding back.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: There was nothing to take it from, so I brought it down.
  phrasings:
    - Subtracting a longer decimal, they bring the extra digits straight down
  hints:
    - What is hiding in an empty place after the point?
    - If you add back what you took away, do you get the starting number?
    - Try your way on 1 − 0.1. Can taking away leave you with more?
  examples:
    fires: {"9 - 2.45": "7.45", "7.6 - 3.28": "4.48"}
    near: {"9 - 2.45": "7.55"}
- id: decimal-digits-are-joined
  subject: mathematics
  grades: 3-5
  title: The decimal digits are joined up
  belief: you add decimals of different lengths by writing one's digits on the end of the other
  sound: Moving a digit to a new place changes its value. Tenths have to be added to tenths.
  reteach: Shade both amounts on one hundred square, and read the total.
  standards: [4.NF.C.5, 5.NBT.B.7]
  says: I put the extra digits on the end.
  phrasings:
    - They tack one decimal's digits onto the end of the other when adding
  hints:
    - What was each digit worth before you added?
    - Is it worth the same in your answer?
    - Try your way on 0.11 + 0.1. Is that what 11 cents and a dime make?
  examples:
    fires: {"0.43 + 0.5": "0.435", "1.6 + 2.27": "3.276"}
    near: {"0.43 + 0.5": "0.48"}
- id: sum-counts-the-decimal-places
  subject: mathematics
  grades: 3-5
  title: Decimal places are totalled in a sum
  belief: the answer to an addition or subtraction has as many decimal places as both numbers together
  sound: That count is for multiplying. Tenths added to tenths are still tenths.
  reteach: Say the sum in words, as three tenths and four tenths, before writing any digits.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: Each has one decimal place, so the answer has two.
  hints:
    - About how big should your answer be?
    - When tenths are added to tenths, what size are the pieces?
    - Try your way on 0.1 + 0.1. Is that what two dimes make, in dollars?
  examples:
    fires: {"0.3 + 0.4": "0.07", "5.8 - 2.3": "0.35"}
    near: {"0.3 + 0.4": "7"}
- id: sum-loses-its-point
  subject: mathematics
  grades: 3-5
  title: The point is left out of the answer
  belief: you can add or subtract the digits and leave out the decimal point
  sound: The digits count tenths or hundredths, and the point in the answer says so.
  reteach: Estimate with whole numbers first, and write the answer's point before its digits.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I ignored the points and did it like a normal sum.
  phrasings:
    - They leave the decimal point out of the answer to an addition or subtraction
  hints:
    - About how big should your answer be?
    - Is your answer counting wholes, or smaller pieces?
    - Try your way on 0.5 + 0.5. Is that what two halves make?
  examples:
    fires: {"2.3 + 1.4": "37", "0.75 - 0.2": "55"}
    near: {"2.3 + 1.4": "0.37"}
- id: sum-skips-placeholder-zeros
  subject: mathematics
  grades: 3-5
  title: A zero after the point is skipped in a sum
  belief: a zero just after the point can be left out when you add or subtract
  sound: That zero holds the tenths place, and shows that the next digit is smaller than tenths.
  reteach: Make 0.05 with pennies and 0.5 with dimes, and add the same amount to each.
  standards: [4.NF.C.5, 5.NBT.B.7]
  says: The zero is nothing, so I used the digit after it.
  hints:
    - Is there a zero holding a place in either number?
    - What is the digit after that zero worth?
    - Try your way on 0.01 + 0.1. Is that what a penny and a dime make, in dollars?
  examples:
    fires: {"0.05 + 0.3": "0.8", "4.7 - 1.02": "3.5"}
    near: {"0.05 + 0.3": "0.08"}
