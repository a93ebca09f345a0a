- id: other-side-loses-its-minus
  subject: mathematics
  grades: 6-8
  title: The other side loses its minus
  belief: a minus on the other side can be left out while you solve, so that x − 5 = −2 gives 7
  sound: The other side is a negative number, and you work from there. −2 + 5 is 3.
  reteach: Mark the other side on a number line, and move from it.
  standards: [7.EE.B.4a]
  says: I just used the two numbers.
  hints:
    - Is the other side above or below zero?
    - What do you get when you put your answer back in?
    - Is −1 + 10 the same as 1 + 10?
  examples:
    fires: {"Solve x − 8 = −3": "11", "Solve −7 = y + 2": "5"}
    near: {"Solve x − 8 = −3": "−11"}
- id: solution-is-never-negative
  subject: mathematics
  grades: 6-8
  title: A solution is never negative
  belief: the letter always stands for a positive number, so that x + 5 = 2 gives 3
  sound: A letter can stand for a negative number. −3 + 5 is 2.
  reteach: Try the positive answer in the equation, and then move left along a number line.
  standards: [7.EE.B.4a]
  says: x is an amount, so it can't be a minus.
  hints:
    - What do you get when you put your answer back in?
    - Could the letter be below zero?
    - What number plus 1 makes 0?
  examples:
    fires: {"Solve x + 10 = −4": "14", "Solve 3x = −12": "4"}
    near: {"Solve x + 10 = −4": "6"}
- id: minus-is-carried-to-the-answer
  subject: mathematics
  grades: 6-8
  title: A minus in the equation goes on the answer
  belief: an equation with a minus in it has a negative solution, so that x − 5 = 2 gives −7
  sound: The sign of the solution comes from the working. 7 − 5 is 2, so x is 7.
  reteach: Put both the positive and the negative answer into the equation.
  standards: [7.EE.B.4a]
  says: There was a minus in the question, so my answer has one.
  hints:
    - What do you get when you put your answer back in?
    - Which way along the number line does your last step go?
    - Does 11 − 1 = 10 need a number below zero?
  examples:
    fires: {"Solve x − 7 = 12": "−19", "Solve −3 = y − 8": "−5"}
    near: {"Solve x − 7 = 12": "5"}
- id: coefficient-is-added
  subject: mathematics
  grades: 6-8
  title: The coefficient is moved across and added
  belief: the number before the letter is moved across and added, so that 3x = 12 gives 15
  sound: 3x means 3 × x, and dividing undoes that. 12 ÷ 3 is 4.
  reteach: Share both sides of a balance into three equal groups.
  standards: [6.EE.B.7]
  says: I move the 3 over to the other side.
  hints:
    - What is the number in front doing to the letter?
    - What undoes that?
    - If 2 bags hold 20 sweets, does one bag hold 22?
  examples:
    fires: {"Solve 5m = 20": "25", "Solve −4p = 12": "8"}
    near: {"Solve 5m = 20": "15"}
- id: fraction-coefficient-half-undone
  subject: mathematics
  grades: 6-8
  title: Only half of a fraction is undone
  belief: a fraction of the letter is undone by its top alone or its bottom alone, so that (2/3)x = 12 gives 36 or 6
  sound: The letter was multiplied by 2 and divided by 3, and both have to be undone. 12 × 3 ÷ 2 is 18.
  reteach: Draw a bar in three parts, with two of them worth 12.
  standards: [6.EE.B.7]
  says: I got rid of one of the fraction's numbers, and that was it.
  hints:
    - What two things does the fraction do to the letter?
    - Have you undone both?
    - 2/2 of a number is 10. Is the number 20?
  examples:
    fires: {"Solve (2/3)x = 14": "42", "Solve 3y/4 = 6": "2"}
    near: {"Solve (2/3)x = 14": "28/3"}
- id: divisor-is-divided-by-other-side
  subject: mathematics
  grades: 6-8
  title: The bottom is divided by the other side
  belief: x/a = b is solved by dividing a by b, so that x/12 = 3 gives 4
  sound: x has been divided by 12, and multiplying undoes that. 3 × 12 is 36.
  reteach: Tell it as a story, in which twelve people get three each.
  standards: [6.EE.B.7]
  says: It's a divide, so I did the bottom divided by the answer.
  hints:
    - Is the letter being divided, or doing the dividing?
    - What do you get when you put your answer back in?
    - 10 people get 1 sweet each. How many sweets were shared?
  examples:
    fires: {"Solve x/20 = 4": "5", "Solve p/4 = 8": "1/2"}
    near: {"Solve x/20 = 4": "24"}
