- id: first-coefficient-is-the-factor
  subject: mathematics
  grades: 9-12
  title: The first number is the common factor
  belief: the number at the front always comes outside the bracket, so that 8x + 12 is 8(x + 4) or 8(x + 12)
  sound: The factor must divide every term. 8 does not divide 12, but 4 does, so 8x + 12 is 4(2x + 3).
  reteach: List the factors of both numbers, and ring those that they share.
  standards: [7.EE.A.1]
  says: I take out the first number, and put what's left of the other one inside.
  hints:
    - Does your outside number divide every term?
    - What do you get when you multiply out again?
    - Is 10(x + 1) the same as 10x + 11?
  examples:
    fires: {"Factorise 8y + 20": "8(y + 12)", "Factorise 15a − 10": "15(a − 10)"}
    near: {"Factorise 8y + 20": "4(2y + 20)"}
- id: common-letter-is-thrown-away
  subject: mathematics
  grades: 9-12
  title: The common letter is thrown away
  belief: a letter that is in every term just cancels, so that 2x² + 6x is 2(x + 3)
  sound: A common letter goes outside the bracket with the number. 2x² + 6x is 2x(x + 3).
  reteach: Multiply out again, and compare term by term.
  standards: [HSA-SSE.A.2]
  says: They both had an x, so I crossed them off.
  hints:
    - Where did the shared letter go?
    - What do you get when you multiply out again?
    - If x is 10, is x² + x the same as x + 1?
  examples:
    fires: {"Factorise 12x² + 8x": "4(3x + 2)", "Factorise 10ab − 15a": "5(2b − 3)"}
    near: {"Factorise 12x² + 8x": "4x(3x + 8)"}
- id: square-roots-share-one-bracket
  subject: mathematics
  grades: 9-12
  title: A letter comes out and the square is rooted
  belief: two squares factorise with a letter outside one bracket, so that x² − 9 is x(x − 3)
  sound: x(x − 3) is x² − 3x. A difference of two squares needs two brackets, (x + 3)(x − 3).
  reteach: Multiply out both forms, and compare them.
  standards: [HSA-SSE.A.2]
  says: I take out an x, and square root the number.
  hints:
    - Is the letter in every term?
    - What do you get when you multiply out again?
    - If x is 0, is x(x − 1) the same as x² − 1?
  examples:
    fires: {"Factorise x² − 81": "x(x − 9)", "Factorise p² − 25p": "p(p − 5)"}
    near: {"Factorise x² − 81": "(x − 9)(x − 9)"}
- id: any-difference-is-two-squares
  subject: mathematics
  grades: 9-12
  title: Any difference is a difference of two squares
  belief: x² minus any term factorises as two squares, so that x² − 9x is (x + 3)(x − 3)
  sound: 9x is not the square of 3. Here both terms have a factor x, so x² − 9x is x(x − 9).
  reteach: Multiply out the two brackets, and look for the missing letter.
  standards: [HSA-SSE.A.2]
  says: There are two terms and a minus, so it's a plus bracket and a minus bracket.
  phrasings:
    - They use the difference of two squares when one term isn't a square
  hints:
    - Is each term a square?
    - Do the terms share a factor?
    - Does (x + 1)(x − 1) multiply out to x² − x?
  examples:
    fires: {"Factorise y² − 49y": "(y + 7)(y − 7)", "Factorise x² − 7x": "(x + √7)(x − √7)"}
    near: {"Factorise y² − 49y": "y(y + 49)"}
- id: perfect-square-copies-a-number
  subject: mathematics
  grades: 9-12
  title: A perfect square copies one of its numbers
  belief: the number in a squared bracket is copied from the expression, so that x² + 6x + 9 is (x + 9)² or (x + 6)²
  sound: The number in the bracket squares to make the last term. x² + 6x + 9 is (x + 3)².
  reteach: Lay out algebra tiles as a square, and read off its side.
  standards: [HSA-SSE.A.2]
  says: It's a perfect square, so I put the number in a bracket and square it.
  hints:
    - What must the bracket's number make when it is squared?
    - What do you get when you multiply out again?
    - Does (x + 10)² end in 10?
  examples:
    fires: {"Factorise 4x² + 12x + 9": "(2x + 9)²", "Factorise x² − 10x + 25": "(x − 10)²"}
    near: {"Factorise 4x² + 12x + 9": "(2x − 3)²"}
