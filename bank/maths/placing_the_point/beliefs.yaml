- id: decimal-places-become-zeros
  subject: mathematics
  grades: 6-8
  title: Each decimal place becomes a zero
  belief: each decimal place in the question gives a zero after the point, so that 0.3 × 12 is 0.036
  sound: The places are counted from the right-hand end of the product's digits. 3 × 12 is 36, so 0.3 × 12 is 3.6.
  reteach: Estimate first, and then count the places from the last digit.
  standards: [6.NS.B.3]
  says: There's one decimal place, so I write nought point nought and then my answer.
  hints:
    - Roughly how big should the answer be?
    - From which end do you count the places?
    - Is a tenth of 100 smaller than 1?
  examples:
    fires: {"0.6 × 7": "0.042", "0.2 × 0.4": "0.008"}
    near: {"0.6 × 7": "42"}
- id: ones-digit-counts-as-a-place
  subject: mathematics
  grades: 6-8
  title: The ones digit is counted as a decimal place
  belief: decimal places are counted starting with the ones digit, so that 0.6 × 0.4 is 0.024
  sound: Only digits after the point are decimal places. 0.6 and 0.4 have one each, so 0.6 × 0.4 is 0.24.
  reteach: Write each decimal as a fraction, and multiply the bottoms.
  standards: [6.NS.B.3]
  says: I start at the nought in front, and count along from there.
  hints:
    - Which digits are after the point?
    - Can you write each number as tenths or hundredths?
    - Does 1 × 0.1 make 0.01?
  examples:
    fires: {"0.7 × 0.3": "0.021", "1.2 × 0.3": "0.036"}
    near: {"0.7 × 0.3": "2.1"}
- id: inner-zeros-drop-out
  subject: mathematics
  grades: 6-8
  title: Zeros drop out when the digits move
  belief: >-
    a zero between other digits can be left out when you multiply or divide by a power of ten, so that 4.07 × 10 is 47
  sound: All the digits move together, and the zero keeps the others apart. 4.07 × 10 is 40.7.
  reteach: Slide a strip of digits along a place value chart.
  standards: [5.NBT.A.2]
  says: The zero is worth nothing, so I only move the real digits.
  hints:
    - Is every digit still there, in the same order?
    - What job is the zero doing?
    - Are 101 and 11 the same number?
  examples:
    fires: {"5.08 × 100": "580", "6.04 ÷ 10": "0.64"}
    near: {"5.08 × 100": "50.8"}
- id: each-side-of-the-point-moves-alone
  subject: mathematics
  grades: 6-8
  title: One side of the point moves alone
  belief: a power of ten moves the digits on one side of the point only, so that 2.5 ÷ 10 is 2.05
  sound: The digits stay side by side, and all of them move. 2.5 ÷ 10 is 0.25.
  reteach: Slide a strip of digits along a place value chart, past a fixed point.
  standards: [5.NBT.A.2]
  says: I put the extra zero in next to the point.
  hints:
    - Did every digit move the same number of places?
    - Are the digits still next to each other?
    - Is 1.01 ten times smaller than 1.1?
  examples:
    fires: {"3.5 ÷ 100": "3.005", "20.03 ÷ 0.1": "200.03"}
    near: {"3.5 ÷ 100": "0.35"}
- id: only-the-dividend-is-scaled
  subject: mathematics
  grades: 6-8
  title: Only the first number is scaled
  belief: you make the first number whole and leave the divisor as it is, so that 0.8 ÷ 0.2 is 8 ÷ 0.2
  sound: The answer stays the same only if both numbers are scaled alike. 0.8 ÷ 0.2 is 8 ÷ 2.
  reteach: Write the division as a fraction, and make an equivalent one.
  standards: [6.NS.B.3]
  says: I get rid of the point in the first number, and then divide.
  hints:
    - Did you do the same to both numbers?
    - What is your answer times the divisor?
    - Is 10 ÷ 1 the same as 100 ÷ 1?
  examples:
    fires: {"0.24 ÷ 0.6": "40", "1.2 ÷ 0.04": "300"}
    near: {"0.24 ÷ 0.6": "4"}
- id: quotient-digits-out-of-line
  subject: mathematics
  grades: 6-8
  title: The quotient can start above any column
  belief: in a written division it does not matter which column the answer's first digit goes above
  sound: Each digit of the answer goes above the digit that was being divided. That keeps the two points in line.
  reteach: Divide on squared paper, with the answer's point written in first.
  standards: [6.NS.B.3]
  says: I write the digits along the top, and put the point above the other one.
  hints:
    - Which digit were you dividing when you got your first digit?
    - What is your answer times the divisor?
    - If 2 people share 0.2, does each get 1? Or 0.01?
  examples:
    fires: {"8.04 ÷ 4": "20.1", "0.6 ÷ 3": "0.02"}
    near: {"8.04 ÷ 4": "2.1"}
