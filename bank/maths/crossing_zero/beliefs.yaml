- id: counts-the-starting-number
  subject: mathematics
  grades: 6-8
  title: The starting number is counted
  belief: when you count back, the number that you start on is the first count, so that −2 − 3 is −4
  sound: You count the jumps. The first jump from −2 lands on −3, so −2 − 3 is −5.
  reteach: Draw and number each jump as an arc on a number line.
  standards: [7.NS.A.1c]
  says: I put my finger on it and say one, two, three.
  phrasings:
    - They include the number they start on when counting back
    - They count the marks instead of the jumps on a number line and end up one out
    - Their first count is the starting point itself
  hints:
    - Are you counting marks or jumps?
    - Where does the first jump land?
    - If you count back 1 from 10, are you still on 10?
  examples:
    fires: {"3 − 8": "−4", "−2 − 6": "−7"}
    near: {"3 − 8": "5"}
- id: below-zero-adds-the-sizes
  subject: mathematics
  grades: 6-8
  title: The whole move is made below zero
  belief: when a subtraction goes below zero, you add the numbers and write a minus, so that 3 − 8 is −11
  sound: 3 of the 8 steps only bring you down to zero. The other 5 take you to −5.
  reteach: Split the jump at zero on a number line.
  standards: [7.NS.A.1c]
  says: It goes negative, so I put them together with a minus.
  phrasings:
    - Subtracting a larger number from a smaller, they add the two and make it negative
  hints:
    - Which side of zero do you start on?
    - How many steps does it take to reach zero?
    - It is 1 degree and gets 1 degree colder. Is it −2?
  examples:
    fires: {"4 − 9": "−13", "15 − 40": "−55"}
    near: {"4 − 9": "5"}
- id: subtraction-stops-at-zero
  subject: mathematics
  grades: 6-8
  title: Taking away stops at zero
  belief: you cannot go below zero, so that 3 − 8 is 0
  sound: The number line carries on below zero. 3 − 8 is −5.
  reteach: Follow a thermometer down past zero.
  standards: [7.NS.A.1c]
  says: There's nothing left to take, so it's 0.
  phrasings:
    - They say you can't take a bigger number from a smaller one
    - A subtraction that should go negative is given as zero
    - They think a subtraction can never go below nothing
  hints:
    - How much is still to be taken when you reach zero?
    - What comes below zero on a thermometer?
    - It is 0 degrees and gets 1 degree colder. What is it now?
  examples:
    fires: {"4 − 9": "0", "25 − 60": "0"}
    near: {"4 − 9": "5"}
- id: columns-work-below-zero
  subject: mathematics
  grades: 6-8
  title: Columns work when the answer is negative
  belief: you can subtract a larger number column by column and then write a minus, so that 28 − 63 is −45
  sound: >-
    Find the gap by taking the smaller number from the larger, and then write the minus. 63 − 28 is 35, so 28 − 63 is
    −35.
  reteach: Jump to zero on a number line, and work out how much of the move is left.
  standards: [7.NS.A.1c]
  says: I did each column, and the front one came out as a minus.
  hints:
    - How far apart are the two numbers?
    - What do you get when you add the second number back on?
    - Are 9 and 10 nineteen apart?
  examples:
    fires: {"37 − 82": "−55", "458 − 1000": "−1458"}
    near: {"37 − 82": "45"}
- id: two-minuses-give-one-on-the-answer
  subject: mathematics
  grades: 6-8
  title: One minus subtracts and the other goes on the answer
  belief: when you subtract a negative, one minus takes away and the other goes on the answer, so that 7 − (−3) is −4
  sound: Taking away a negative moves you up. 7 − (−3) is 10.
  reteach: Remove negative counters from a pile, and see what happens to its value.
  standards: [7.NS.A.1c]
  says: I did 7 take 3, and there was a minus left over.
  hints:
    - What kind of number is being taken away?
    - Does that leave you with more or with less?
    - If a debt of 1 is taken away, are you richer or poorer?
  examples:
    fires: {"9 − (−2)": "−7", "15 − (−6)": "−9"}
    near: {"9 − (−2)": "7"}
