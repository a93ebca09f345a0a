- id: dividing-is-undone-by-dividing
  subject: mathematics
  grades: 6-8
  title: The other side is divided by the bottom too
  belief: a division is undone by dividing, so that x/3 = 12 gives x = 4
  sound: x has been divided by 3, and multiplying undoes that. x/3 = 12 gives x = 36.
  reteach: Draw a bar cut in three, with 12 in one part, and ask for the whole.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: It says divide by 3, so I divide by 3.
  phrasings:
    - When x is divided by a number they divide the other side too, instead of multiplying
    - To solve an equation with x over a number, they divide again
    - They don't multiply to undo a division in an equation
  hints:
    - What does the fraction bar do to the top?
    - What would undo that?
    - Half of a number is 10. Could the number be 5?
  examples:
    fires: {"Solve x/4 = 8": "x = 2", "Solve (y + 1)/2 = 10": "y = 4"}
    near: {"Solve x/4 = 8": "x = 33"}
- id: dividing-is-undone-by-adding
  subject: mathematics
  grades: 6-8
  title: The bottom is added to or taken from the other side
  belief: the bottom of a fraction moves across by adding or subtracting, so that x/3 = 12 gives x = 15 or x = 9
  sound: Multiplying is what undoes dividing. x/3 = 12 gives x = 36.
  reteach: Pair each operation with its inverse, and test each pair on 12.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: I move the 3 over and add it on.
  phrasings:
    - They think that adding or subtracting is the inverse of dividing
  hints:
    - Which operation does a fraction bar stand for?
    - What is the opposite of that operation?
    - Start with 10, divide by 2, then add 2. Are you back at 10?
  examples:
    fires: {"Solve x/4 = 8": "x = 12", "Solve (y + 1)/2 = 10": "y = 7"}
    near: {"Solve x/4 = 8": "x = 33"}
- id: denominator-is-dropped
  subject: mathematics
  grades: 6-8
  title: The bottom of the fraction is simply dropped
  belief: a fraction is cleared by rubbing out its bottom, so that x/3 = 12 gives x = 12
  sound: Removing the bottom multiplies that side by 3, so the other side must be multiplied by 3 too.
  reteach: Write "× 3" beside both sides before crossing anything out.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: I get rid of the fraction and carry on.
  hints:
    - What did you do to make the bottom go away?
    - Did you do the same to the other side?
    - 10/2 = 5. If you rub out the 2, is it still true?
  examples:
    fires: {"Solve (x + 3)/4 = 8": "x = 5", "Solve 2y/3 = 10": "y = 5"}
    near: {"Solve (x + 3)/4 = 8": "x = 30"}
- id: top-is-undone-before-dividing
  subject: mathematics
  grades: 6-8
  title: The number on the top is undone first
  belief: a number on top of a fraction can be moved before the fraction is cleared, so that (x + 2)/3 = 5 gives x/3 = 3
  sound: The 2 is divided by 3 as well. Multiply by 3 first to get x + 2 = 15, then subtract.
  reteach: Draw the function machine, add 2 and then divide by 3, and run it backwards.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: I always take away the number first, and then I times.
  phrasings:
    - They move a term out of the numerator before clearing the fraction in an equation
    - Solving with a fraction, they undo the addition on top first
    - They subtract from the numerator before multiplying by the denominator
  hints:
    - What was the last thing done to the letter?
    - Is the number on the top being divided too?
    - Is (4 + 2)/2 the same as 4/2 + 2?
  examples:
    fires: {"Solve (x + 3)/4 = 8": "x = 20", "Solve (y − 5)/2 = 6": "y = 22"}
    near: {"Solve (x + 3)/4 = 8": "x = 30", "Solve x/3 + 2 = 5": "x = −3"}
- id: letter-below-is-treated-as-above
  subject: mathematics
  grades: 6-8
  title: A letter on the bottom is treated as if it were on top
  belief: an equation with the letter on the bottom is solved as if it were on top, so that 12/x = 3 gives x = 36
  sound: 12/x = 3 says that 12 divided by x is 3. Multiplying both sides by x gives 12 = 3x, so x = 4.
  reteach: Put the answer back in, and compare sharing 12 among 36 with sharing 12 among 4.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: It's a divide, so I times the two numbers.
  hints:
    - Is the letter being divided, or is it doing the dividing?
    - Does your answer work when you put it back in?
    - 10 divided by a number is 2. Could the number be 20?
  examples:
    fires: {"Solve 20/x = 4": "x = 80", "Solve 18/y = 6": "y = 1/3"}
    near: {"Solve 20/x = 4": "x = 6"}
- id: clearing-multiplies-one-term
  subject: mathematics
  grades: 6-8
  title: Only one term on the other side is multiplied
  belief: clearing a fraction multiplies just one term on the other side, so that x/2 = x + 3 gives x = 2x + 3
  sound: The whole side is multiplied. x/2 = x + 3 gives x = 2(x + 3), which is 2x + 6.
  reteach: Put a bracket round each side before multiplying.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: I times the other side by 2, so the x becomes 2x.
  phrasings:
    - They don't multiply every term when clearing a fraction from an equation
    - Multiplying both sides, they miss some of the terms
    - Only one term on the other side gets multiplied by the denominator
  hints:
    - How many terms are on the other side?
    - Did you multiply every one of them?
    - 10/2 = 4 + 1. Is 10 equal to 8 + 1?
  examples:
    fires: {"Solve (x + 9)/2 = x + 1": "x = 8", "Solve (y + 12)/3 = y + 2": "y = 5"}
    near: {"Solve (x + 9)/2 = x + 1": "x = 6"}
