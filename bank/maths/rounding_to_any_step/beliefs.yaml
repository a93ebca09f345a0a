- id: rounding-must-change-the-number
  subject: mathematics
  grades: 3-5
  title: Rounding must change the number
  belief: rounding always has to move a number, so that 300 to the nearest hundred is 400 or 200
  sound: A number that is already a whole number of hundreds is its own nearest hundred.
  reteach: Mark the number on a line of hundreds, and measure how far it has to go.
  standards: [4.NBT.A.3]
  says: It said to round it, so it can't stay the same.
  hints:
    - Which numbers do you say when you count in that step?
    - Is your number one of them?
    - How far is 10 from the nearest ten?
  examples:
    fires: {"Round 3400 to the nearest 100": "3500", "Round 70 to the nearest 10": "60"}
    near: {"Round 3400 to the nearest 100": "3000"}
- id: every-step-is-a-place
  subject: mathematics
  grades: 3-5
  title: Every rounding is to tens or hundreds
  belief: you can round only to a column, so that the nearest 50 means the nearest 10 or the nearest 100
  sound: The nearest 50 is the nearest number that you say when counting in fifties. For 362 that is 350.
  reteach: Label a number line in fifties before placing the number.
  standards: [4.NBT.A.3]
  says: Fifty is in the tens, so I rounded to the tens.
  hints:
    - What step were you asked to count in?
    - Which two numbers in that count is yours between?
    - Do you say 10 when you count in fifties?
  examples:
    fires: {"Round 874 to the nearest 50": "870", "Round 372 to the nearest 5": "400"}
    near: {"Round 874 to the nearest 50": "950"}
- id: halfway-marks-are-round
  subject: mathematics
  grades: 3-5
  title: Halfway numbers count as round
  belief: a halfway number such as 50 or 500 is also a place to round to, so that 340 to the nearest hundred is 350
  sound: The halfway number only helps you to choose. The answer is one of the hundreds on each side, here 300.
  reteach: Draw the hundreds as stations, and the halfway mark as a sign where the train does not stop.
  standards: [4.NBT.A.3]
  says: It's really close to the 50, so I went there.
  hints:
    - Which numbers do you say when you count in that step?
    - Is your answer one of them?
    - Do you say 5 when you count in tens?
  examples:
    fires: {"Round 742 to the nearest 100": "750", "Round 438 to the nearest 1000": "500"}
    near: {"Round 742 to the nearest 100": "800"}
- id: carry-and-raise-again
  subject: mathematics
  grades: 3-5
  title: After a carry the digit goes up again
  belief: >-
    when a 9 rounds up and carries, the rounded digit still has to go up by one, so that 297 to the nearest ten is 310
  sound: The carry is the rounding up. One more ten than 29 tens is 30 tens, which is 300.
  reteach: Count on in tens across a hundred, on a number line.
  standards: [4.NBT.A.3]
  says: The 9 turned over, and then I put the tens up by one.
  hints:
    - Which two round numbers is yours between?
    - Is there a round number nearer than your answer?
    - Is 99 nearer to 100 or to 110?
  examples:
    fires: {"Round 2971 to the nearest 100": "3100", "Round 598 to the nearest 10": "610"}
    near: {"Round 2971 to the nearest 100": "2900"}
- id: rounding-drops-the-front-digits
  subject: mathematics
  grades: 3-5
  title: The front digits are dropped
  belief: the answer is just the place that you rounded, so that 2340 to the nearest hundred is 300
  sound: A rounded number is close to the first one, so the larger places stay. 2340 rounds to 2300.
  reteach: Put the number and the answer on one number line.
  standards: [4.NBT.A.3]
  says: It asked about hundreds, so I gave the hundreds.
  hints:
    - Is your answer close to the number that you started with?
    - What happened to the digits at the front?
    - Is 111 about 10?
  examples:
    fires: {"Round 8745 to the nearest 100": "700", "Round 2468 to the nearest 10": "70"}
    near: {"Round 8745 to the nearest 100": "8800"}
- id: only-the-last-digit-becomes-zero
  subject: mathematics
  grades: 3-5
  title: Rounding turns the last digit into zero
  belief: you round to any place by changing just the last digit to 0, so that 2347 to the nearest hundred is 2340
  sound: Every digit after the named place becomes 0. To the nearest hundred, 2347 is 2300.
  reteach: Count in hundreds aloud, and look at how each number ends.
  standards: [4.NBT.A.3]
  says: Round numbers end in 0, so I made it end in 0.
  hints:
    - Which place were you asked for?
    - How do numbers end when you count in that step?
    - Do you say 110 when you count in hundreds?
  examples:
    fires: {"Round 8745 to the nearest 100": "8740", "Round 3618 to the nearest 1000": "3610"}
    near: {"Round 8745 to the nearest 100": "8750"}
