- id: smaller-digit-from-larger
  subject: mathematics
  grades: 3-5
  title: The smaller digit is taken from the larger
  belief: in each column you take the smaller digit from the larger, whichever is on top
  sound: The bottom digit is the one being taken away. If the top digit is too small, exchange from the next column.
  reteach: Build only the top number with blocks and ask for the bottom number to be handed over, so that a rod has to be broken.
  standards: [3.NBT.A.2, 4.NBT.B.4, 5.NBT.B.7]
  says: You can't do 2 take away 8, so I did 8 take away 2.
  phrasings:
    - In column subtraction they take the top digit from the bottom one to avoid borrowing
    - They always do the bigger digit minus the smaller digit
    - They flip the digits in a column instead of regrouping
  hints:
    - In each column, which digit is being taken away?
    - What can you do when there are too few on top?
    - Try your way on 11 − 2, then count back from 11. Do you get the same?
  examples:
    fires: {"52 - 38": "26", "6.3 - 2.7": "4.4"}
    near: {"52 - 38": "24"}
- id: borrow-without-paying
  subject: mathematics
  grades: 3-5
  title: Borrowing leaves the next column as it was
  belief: you can put ten into a column without taking one from the next
  sound: An exchange keeps the total the same, so the column that gives a ten goes down by one.
  reteach: Trade a rod for ten cubes, count the rods that remain, and record both changes before subtracting.
  standards: [3.NBT.A.2, 4.NBT.B.4, 5.NBT.B.7]
  says: I put a little 1 in front of the digit to make it big enough.
  phrasings:
    - They borrow but forget to reduce the next column
    - When regrouping in subtraction they don't cross out the tens digit
    - They exchange a ten and leave the tens as they were
  hints:
    - When you made a digit bigger, where did the extra come from?
    - If you add back what you took away, do you get the starting number?
    - Try your way on 21 − 2. Can taking away leave you with more?
  examples:
    fires: {"52 - 38": "24", "623 - 147": "586"}
    near: {"52 - 38": "26"}
- id: borrowing-skips-the-zero
  subject: mathematics
  grades: 3-5
  title: Borrowing jumps over a zero
  belief: when you borrow across a zero, the zero becomes ten and gives nothing to the column on its right
  sound: One hundred becomes ten tens. One of those tens then becomes ten ones, which leaves nine tens.
  reteach: Exchange a flat for ten rods, then one rod for ten cubes, and write down each exchange separately.
  standards: [3.NBT.A.2, 4.NBT.B.4]
  says: I borrowed from the hundreds, and made the zero a ten and the ones ten bigger.
  phrasings:
    - They go wrong when borrowing across zeros
    - Regrouping over a zero, they leave it as ten instead of nine
    - They jump over the zero and borrow straight from the hundreds
  hints:
    - Did you have to borrow across a zero?
    - After a column passes one along, how many does it have left?
    - Try your way on 101 − 2, then count back from 101. Do you get the same?
  examples:
    fires: {"503 - 127": "386", "702 - 45": "667"}
    near: {"503 - 127": "476"}
- id: zero-turns-to-nine-for-free
  subject: mathematics
  grades: 3-5
  title: A zero turns into nine by itself
  belief: when you borrow from a zero it becomes nine, and the digit to its left stays the same
  sound: A zero has nothing to give until one is exchanged from its left, and that column then goes down by one.
  reteach: Show 503 as 50 tens and 3 ones, and exchange one ten to leave 49 tens and 13 ones.
  standards: [3.NBT.A.2, 4.NBT.B.4]
  says: When I borrow from a zero, I just cross it out and write 9.
  hints:
    - Did you change a zero into a nine?
    - Where did that nine come from?
    - Try your way on 101 − 2. Can taking away leave you with more?
  examples:
    fires: {"503 - 127": "476", "702 - 45": "757"}
    near: {"503 - 127": "386"}
- id: too-few-leaves-zero
  subject: mathematics
  grades: 3-5
  title: A column that cannot be done is zero
  belief: when the top digit is too small, that column's answer is zero
  sound: The rest still has to be taken away. Exchange one from the next column so that there is enough.
  reteach: Pay a price with only ten-dollar bills and a few ones, and ask what must happen when the ones run out.
  standards: [2.NBT.B.7, 3.NBT.A.2]
  says: There aren't enough to take away, so there's nothing left and I write 0.
  phrasings:
    - They write zero in a column instead of borrowing
  hints:
    - Did you take away all of the bottom number?
    - When a column runs out, where can you get more?
    - Try your way on 10 − 1. Did anything get taken away?
  examples:
    fires: {"52 - 38": "20", "640 - 217": "430"}
    near: {"52 - 38": "26"}
- id: lone-digits-are-left-out
  subject: mathematics
  grades: 3-5
  title: Digits with nothing below are left out
  belief: you stop subtracting when the bottom number runs out of digits
  sound: An empty place is a zero. Whatever is left in the higher places is still part of the answer.
  reteach: Estimate first, then write zeros in the empty places so that every column has something to do.
  standards: [2.NBT.B.7, 3.NBT.A.2]
  says: There was nothing under that digit, so I had finished.
  hints:
    - About how much should be left?
    - Did you use every column of the top number?
    - Try your way on 105 − 1. Is that the number just before 105?
  examples:
    fires: {"457 - 23": "34", "862 - 39": "23"}
    near: {"457 - 23": "227"}
- id: adjusts-the-wrong-way
  subject: mathematics
  grades: 3-5
  title: A round number is adjusted the wrong way
  belief: after taking away a round number that is too big, you take away the extra as well
  sound: Taking away 30 in place of 29 removes one too many, so that one has to be given back.
  reteach: Draw the long jump back on an empty number line, and ask which way the true landing place is.
  standards: [2.NBT.B.9, 3.NBT.A.2]
  says: To take away 29, I take away 30 and then take away 1.
  hints:
    - Did you use a round number to make it easier?
    - Did that take away too much, or too little?
    - Try your way on 20 − 9, starting by taking away 10. Do you get the same by counting back 9?
  examples:
    fires: {"83 - 29": "52", "456 - 198": "254"}
    near: {"83 - 29": "66"}
