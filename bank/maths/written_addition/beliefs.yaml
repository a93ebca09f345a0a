- id: carry-is-dropped
  subject: mathematics
  grades: 3-5
  title: The carry is left behind
  belief: when a column makes ten or more, you write its last digit and nothing goes to the next column
  sound: Ten in one column are worth one in the next, so that one has to be added there.
  reteach: Build both numbers with base-ten blocks, trade ten ones for a rod, and ask where that rod is in the written sum.
  standards: [3.NBT.A.2, 4.NBT.B.4, 5.NBT.B.7]
  says: Only one digit fits, so I write the last one and go on.
  phrasings:
    - They forget to carry in column addition
    - They don't regroup when a column adds to more than nine
    - The carried ten never gets added to the next column
  hints:
    - Did any column make ten or more?
    - Where does the ten from a full column go?
    - Try your way on 19 + 1. Can adding leave you with less than you started with?
  examples:
    fires: {"47 + 38": "75", "2.7 + 1.6": "3.3"}
    near: {"47 + 38": "715"}
- id: column-totals-side-by-side
  subject: mathematics
  grades: 3-5
  title: Column totals written side by side
  belief: you write the whole total of each column in the answer, even when it has two digits
  sound: Each place holds one digit. A total of ten or more is regrouped, and its ten is added to the next column.
  reteach: Write the column totals with their values, such as 70 and 15, and add those before returning to the short method.
  standards: [2.NBT.B.7, 3.NBT.A.2]
  says: I add each column and write down whatever it makes.
  phrasings:
    - They write both digits of a column's sum in the answer instead of carrying
    - They squeeze a teen number into the ones place when adding
    - Each column is added separately and the totals are strung together
  hints:
    - About how big should your answer be?
    - How many digits can one column of the answer hold?
    - Try your way on 15 + 5, then count on from 15. Do you get the same?
  examples:
    fires: {"47 + 38": "715", "256 + 167": "31113"}
    near: {"47 + 38": "75"}
- id: line-up-from-the-left
  subject: mathematics
  grades: 3-5
  title: Numbers lined up from the left
  belief: you line up whole numbers by their first digits
  sound: Only digits of the same place value can be added or subtracted, so ones go under ones.
  reteach: Write both numbers on a labelled place-value grid, and have students say what each digit is worth before calculating.
  standards: [3.NBT.A.2, 4.NBT.B.4]
  says: I start both numbers at the left, like when I write words.
  phrasings:
    - They line numbers up on the left in column addition
    - They put tens under hundreds when the numbers have different lengths
    - They don't align whole numbers by place value
  hints:
    - What is the first digit of each number worth?
    - Are the ones under the ones?
    - Try your way on 10 + 1. Is that the number just after ten?
  examples:
    fires: {"342 + 25": "592", "675 - 32": "355"}
    near: {"342 + 25": "377"}
- id: carry-the-ones-digit
  subject: mathematics
  grades: 3-5
  title: The wrong digit is carried
  belief: you write the first digit of a column's total and carry the second
  sound: In a total such as 15, the 5 stays in its column, and the ten moves on as a 1 in the next.
  reteach: Make the column's total with blocks, and ask which blocks belong in this column and which belong next door.
  standards: [3.NBT.A.2, 4.NBT.B.4]
  says: It made 15, so I wrote the 1 and carried the 5.
  hints:
    - When a column makes a two-digit total, what is each digit worth?
    - Which of those digits belongs in the next column?
    - Try your way on 18 + 5, then count on from 18. Do you get the same?
  examples:
    fires: {"47 + 38": "121", "26 + 17": "61"}
    near: {"47 + 38": "75"}
- id: one-digit-used-in-every-column
  subject: mathematics
  grades: 3-5
  title: One digit is used in every column
  belief: a single digit is added to, or taken from, every digit of the other number
  sound: A digit belongs to one place, and is used once. An empty place counts as zero.
  reteach: Fill the empty places with zeros, then act out the change with blocks and see which piles are touched.
  standards: [2.NBT.B.5, 3.NBT.A.2, 5.NBT.B.7]
  says: There was nothing under that digit, so I used the same number again.
  hints:
    - How many times did you use the shorter number?
    - What is an empty space in a column worth?
    - Try your way on 11 + 1. Is that the number just after eleven?
  examples:
    fires: {"46 + 3": "79", "0.76 - 0.4": "0.32"}
    near: {"46 + 3": "76"}
- id: add-all-the-digits
  subject: mathematics
  grades: 3-5
  title: Every digit counts as ones
  belief: you add two numbers by adding up all their digits
  sound: A digit's place gives its value. The 2 in 24 stands for twenty.
  reteach: Show each number in rods and cubes, and compare counting the pieces with counting what they are worth.
  standards: [2.NBT.A.1, 2.NBT.B.5]
  says: I added up all the numbers that I could see.
  hints:
    - Is your answer bigger than both numbers that you added?
    - What is each digit worth in its place?
    - Try your way on 10 + 10. How many fingers do two people have?
  examples:
    fires: {"24 + 35": "14", "132 + 41": "11"}
    near: {"24 + 35": "69"}
- id: power-of-ten-in-the-wrong-column
  subject: mathematics
  grades: 3-5
  title: Ten or a hundred changes the wrong column
  belief: adding or subtracting 10, 100 or 1000 changes the column next to the one that it names
  sound: Count the places from the right, as ones, tens, hundreds and thousands. Adding 100 adds one to the hundreds.
  reteach: Label the columns of a place-value chart, then add or remove one counter and read the new number aloud.
  standards: [2.NBT.B.8, 4.NBT.A.2]
  says: I found the column that I thought was the hundreds, and changed it by one.
  hints:
    - Can you name each column, starting from the right?
    - Which column is the 1 of your round number in?
    - Try your way on 111 + 10, then count on ten from 111. Do you get the same?
  examples:
    fires: {"3456 + 100": "3466", "72418 - 1000": "62418"}
    near: {"3456 + 100": "3457"}
