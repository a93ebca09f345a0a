- id: solutions-are-the-bracket-numbers
  subject: mathematics
  grades: 9-12
  title: The solutions are the numbers in the brackets
  belief: the solutions are the numbers in the brackets as they stand, so that (x + 2)(x − 3) = 0 gives 2 and −3
  sound: A solution makes its bracket 0. x + 2 is 0 when x is −2.
  reteach: Write each bracket as its own equation equal to 0, and put each solution back in.
  standards: [HSA-REI.B.4b]
  says: I factorise it and read off the two numbers.
  phrasings:
    - They forget to change the signs when reading roots from a factorised quadratic
    - They think that a factor x plus a gives the root a
    - The zeros get the same signs as the numbers in the brackets
  hints:
    - What must one of the brackets be worth?
    - What do you get when you put your answer back in?
    - If x is 10, is x + 10 zero?
  examples:
    fires: {"Solve (x + 3)(x − 5) = 0": "x = 3 or x = −5", "Solve x² + 7x + 10 = 0": "x = 2 or x = 5"}
    near: {"Solve (x + 3)(x − 5) = 0": "x = 3 or x = 5"}
- id: solutions-are-never-negative
  subject: mathematics
  grades: 9-12
  title: Only positive numbers are solutions
  belief: a solution of a quadratic cannot be negative, so that x² = 9 gives only 3
  sound: A negative number can be a solution too. (−3)² is 9, so x² = 9 has the solutions 3 and −3.
  reteach: Draw y = x² with a level line across it, and count the crossings.
  standards: [HSA-REI.B.4b]
  says: I just want the ordinary number that works.
  phrasings:
    - They forget the negative root when solving x squared equals a number
    - They leave out the plus or minus when they square root both sides
    - They give only the positive solution of a quadratic
  hints:
    - How many solutions can a quadratic have?
    - Have you tried a number below zero?
    - What is (−1) × (−1)?
  examples:
    fires: {"Solve x² = 49": "x = 7", "Solve (x + 3)(x − 5) = 0": "x = 3 or x = 5"}
    near: {"Solve x² = 49": "x = 49"}
- id: solution-ignores-the-coefficient
  subject: mathematics
  grades: 9-12
  title: The number before the letter is overlooked
  belief: a bracket's solution is its number with the sign changed, so that 2x − 3 = 0 gives 3
  sound: Each bracket is an equation to solve in full. 2x − 3 = 0 gives 2x = 3, so x is 3/2.
  reteach: Solve each bracket on a line of its own, one step at a time.
  standards: [HSA-REI.B.4b]
  says: I change the sign of the number in each bracket.
  hints:
    - Is there a number in front of the letter?
    - Does your answer make that bracket zero?
    - If x is 10, is 2x − 10 zero?
  examples:
    fires: {"Solve (2x − 1)(x + 4) = 0": "x = 1 or x = −4", "Solve (3x + 2)(x − 5) = 0": "x = −2 or x = 5"}
    near: {"Solve (2x − 1)(x + 4) = 0": "x = 1 or x = 4"}
- id: square-is-undone-by-halving
  subject: mathematics
  grades: 9-12
  title: A square is undone by halving
  belief: x² means 2x, so that x² = 16 gives 8
  sound: x² is x × x, and a square root undoes it. x² = 16 gives 4 or −4.
  reteach: Build a square from 16 tiles and read off its side.
  standards: [8.EE.A.2]
  says: There's a little 2, so I divide by 2.
  phrasings:
    - They divide by two instead of square rooting to solve for x
  hints:
    - What does the small 2 mean?
    - What is your answer times itself?
    - Half of 2 is 1. Is 1 × 1 equal to 2?
  examples:
    fires: {"Solve x² = 36": "x = 18", "Solve 2x² = 128": "x = ±32"}
    near: {"Solve x² = 36": "x = 6"}
- id: square-is-never-undone
  subject: mathematics
  grades: 9-12
  title: The square is left in the answer
  belief: once x² is alone the equation is solved, so that x² = 16 gives 16
  sound: x² = 16 gives the square of x. Taking square roots gives x itself, 4 or −4.
  reteach: Ask aloud what the last line gives the value of, and what the question wants.
  standards: [8.EE.A.2]
  says: The x is on its own now, so I've finished.
  hints:
    - Have you found x, or x²?
    - What undoes squaring?
    - If x is 100, is x² also 100?
  examples:
    fires: {"Solve x² = 36": "x = 36", "Solve x² − 64 = 0": "x = ±64"}
    near: {"Solve x² = 36": "x = 18"}
- id: other-side-need-not-be-zero
  subject: mathematics
  grades: 9-12
  title: The other side need not be zero
  belief: a quadratic can be solved from its factors whatever is on the other side, so that x(x + 1) = 6 gives 6 and 5
  sound: Only a product of 0 tells you what a factor is. Bring everything to one side first.
  reteach: List pairs of numbers that multiply to 6, and then pairs that multiply to 0.
  standards: [HSA-REI.B.4b]
  says: I factorise the left, and solve each bit.
  phrasings:
    - They factorise a quadratic equation without first making it equal zero
    - They use the zero product property when the product isn't zero
    - They set each bracket equal to the number on the right
  hints:
    - Is one side of the equation zero?
    - What do you get when you put your answer back in?
    - If two numbers multiply to 100, must one of them be 100?
  examples:
    fires: {"Solve x² + 3x = 10": "x = 10 or x = 7", "Solve (x − 1)(x + 2) = 4": "x = 1 or x = −2"}
    near: {"Solve x² + 3x = 10": "x = 10 or x = 3"}
- id: zero-is-not-a-solution
  subject: mathematics
  grades: 9-12
  title: Zero is not a solution
  belief: you can divide both sides by the letter, since 0 is not a real solution, so that x² = 3x gives only 3
  sound: 0 is a solution like any other, and dividing by x loses it. x(x − 3) = 0 gives 0 and 3.
  reteach: Factorise instead of dividing, and put each factor equal to 0.
  standards: [HSA-REI.B.4b]
  says: I cancel an x from both sides.
  phrasings:
    - They divide both sides by x and lose a solution
    - They miss the root at zero
    - They cancel an x from a quadratic equation
  hints:
    - How many solutions can a quadratic have?
    - Is there a number that you may never divide by?
    - Which two numbers are their own squares?
  examples:
    fires: {"Solve x² − 5x = 0": "x = 5", "Solve 3y² = 12y": "y = 4"}
    near: {"Solve x² − 5x = 0": "x = 0 or x = −5"}
