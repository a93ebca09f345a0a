- id: square-distributes-over-sum
  subject: mathematics
  grades: 9-12
  title: Squaring a sum squares each term
  belief: the square of a sum is the sum of the squares, so that (a + b)² is a² + b²
  sound: A square of side a + b holds a², b² and two rectangles of area ab, so (a + b)² = a² + 2ab + b².
  reteach: Cut a square of side 5 + 3 into four pieces, take away the two squares, and ask what is left.
  standards: [HSA-APR.A.1, HSA-APR.C.4]
  says: I square the first one and square the second one.
  hints:
    - What does it mean to square a whole bracket?
    - If you write the bracket twice, how many products are there?
    - Is (1 + 2)² the same as 1² + 2²?
  examples:
    fires: {"Expand (x + 5)²": "x² + 25", "Expand (2a − 3)²": "4a² − 9"}
    near: {"Expand (x + 5)²": "x² + 10x + 26"}
- id: squaring-bracket-doubles-it
  subject: mathematics
  grades: 9-12
  title: Squaring a bracket doubles it
  belief: a power on a bracket multiplies it, so that (x + 3)² is 2x + 6
  sound: Squaring multiplies the bracket by itself. (x + 3)² is (x + 3)(x + 3), which is x² + 6x + 9.
  reteach: Build two rows of x + 3 beside a square of side x + 3.
  standards: [HSA-APR.A.1]
  says: The little 2 means two lots of the bracket.
  phrasings:
    - They multiply a bracket by two instead of squaring it
  hints:
    - What does the small number above the bracket tell you to do?
    - Can you write the problem again without a power?
    - Is (4 + 1)² the same as 2 × (4 + 1)?
  examples:
    fires: {"Expand (x + 5)²": "2x + 10", "Expand (3a − 4)²": "6a − 8"}
    near: {"Expand (x + 5)²": "x² + 10x + 26"}
- id: firsts-and-lasts-only
  subject: mathematics
  grades: 9-12
  title: Only the first terms and the last terms are multiplied
  belief: two brackets are multiplied first by first and last by last, so that (x + 2)(x + 3) is x² + 6
  sound: Each term multiplies both terms of the other bracket. (x + 2)(x + 3) is x² + 3x + 2x + 6.
  reteach: Draw an x + 2 by x + 3 rectangle in four parts, and shade the two that were counted.
  standards: [HSA-APR.A.1]
  says: I times the xs together and the numbers together.
  phrasings:
    - Expanding two brackets, they multiply the first terms and the last terms and miss the rest
    - They skip the outer and inner products in FOIL
    - The middle terms go missing when they multiply two different binomials
  hints:
    - How many products should two brackets like these make?
    - Has every term met every term in the other bracket?
    - Is (10 + 1)(10 + 2), which is 11 × 12, the same as 100 + 2?
  examples:
    fires: {"Expand (x + 3)(x + 7)": "x² + 21", "Expand (2a + 1)(a − 4)": "2a² − 4"}
    near: {"Expand (x + 3)(x + 7)": "x² + 11x + 21"}
- id: one-cross-product-is-enough
  subject: mathematics
  grades: 9-12
  title: Only one middle product is needed
  belief: two brackets make just three products, so that (x + 2)(x + 3) is x² + 3x + 6
  sound: There are two middle products, one from each bracket's number. Together 3x and 2x make 5x.
  reteach: Fill in a two by two grid, and ask which cell is missing from the answer.
  standards: [HSA-APR.A.1]
  says: The answer has three parts, so I do three multiplications.
  phrasings:
    - They miss one of the four products when expanding double brackets
  hints:
    - How many multiplications did you do?
    - If you draw a grid, is every box filled in?
    - Is 11 × 11 the same as 100 + 10 + 1?
  examples:
    fires: {"Expand (x + 3)(x + 7)": "x² + 7x + 21", "Expand (y + 5)²": "y² + 5y + 25"}
    near: {"Expand (x + 3)(x + 7)": "x² + 11x + 21"}
- id: last-terms-are-added
  subject: mathematics
  grades: 9-12
  title: The two numbers in the brackets are added
  belief: the last term comes from adding the numbers in the brackets, so that (x + 2)(x + 3) is x² + 5x + 5
  sound: All four parts are products. The last is 2 × 3, which is 6.
  reteach: Count the unit tiles in the corner of an x + 2 by x + 3 rectangle.
  standards: [HSA-APR.A.1]
  says: At the end there are just two numbers, so I add them.
  phrasings:
    - Expanding double brackets, they add the constants instead of multiplying them
    - In FOIL the last two numbers get added
    - The constant term of their expansion is a sum, not a product
  hints:
    - How did you get the term with no letter?
    - What do you do to fill each box of a multiplication grid?
    - Let x be 0. What is (x + 1)(x + 10) worth? Is it 11?
  examples:
    fires: {"Expand (x + 3)(x + 7)": "x² + 10x + 10", "Expand (y − 2)(y + 6)": "y² + 4y + 4"}
    near: {"Expand (x + 3)(x + 7)": "x² + 11x + 21"}
- id: middle-term-is-a-product
  subject: mathematics
  grades: 9-12
  title: The middle term comes from multiplying the two numbers
  belief: the middle term comes from multiplying the numbers in the brackets, so that (x + 2)(x + 3) has 6x in it
  sound: The middle term is two products added together. Here 3x + 2x is 5x.
  reteach: Write all four products before collecting, and ask where each came from.
  standards: [HSA-APR.A.1]
  says: I times the numbers to get the x part.
  phrasings:
    - Expanding double brackets, they multiply the constants to get the coefficient of x
  hints:
    - Which two products make the middle term?
    - Should those two be added or multiplied?
    - Is 11 × 11 the same as 100 + 1 × 10 + 1?
  examples:
    fires: {"Expand (x + 3)(x + 7)": "x² + 21x + 10", "Expand (y + 4)(y + 5)": "y² + 20y + 20"}
    near: {"Expand (x + 3)(x + 7)": "x² + 11x + 21"}
- id: two-brackets-are-added
  subject: mathematics
  grades: 9-12
  title: Brackets side by side are added
  belief: two brackets side by side are added, so that (x + 2)(x + 3) is 2x + 5
  sound: Brackets side by side are multiplied. (x + 2)(x + 3) is x² + 5x + 6.
  reteach: Compare the two sides of a rectangle, laid end to end, with its area.
  standards: [HSA-APR.A.1]
  says: I take off the brackets and collect everything up.
  phrasings:
    - They add the two brackets together instead of multiplying them out
  hints:
    - What sign is hidden between two brackets?
    - Would your answer be different with a plus between them?
    - Is (1 + 2)(1 + 3) worth 7, or 12?
  examples:
    fires: {"Expand (x + 3)(x + 7)": "2x + 10", "Expand (2a + 1)(a − 4)": "3a − 3"}
    near: {"Expand (x + 3)(x + 7)": "x² + 11x + 21"}
- id: middle-term-ignores-coefficients
  subject: mathematics
  grades: 9-12
  title: The middle term is always the sum of the two numbers
  belief: the middle term is always the two numbers added, so that (2x + 1)(x + 3) has 4x in it
  sound: That short cut works only when both brackets start with a plain x. Here the middle products are 6x and x, which make 7x.
  reteach: Use a grid for (x + 1)(x + 3) and for (2x + 1)(x + 3), and compare the middle cells.
  standards: [HSA-APR.A.1]
  says: Add the numbers for the middle, and times them for the end.
  hints:
    - Is there a number in front of a letter in either bracket?
    - Which two products make the middle term?
    - Let x be 1. Is (2x + 1)(x + 1) worth the same as 2x² + 2x + 1?
  examples:
    fires: {"Expand (2x + 3)(x + 5)": "2x² + 8x + 15", "Expand (3a − 2)²": "9a² − 4a + 4"}
    near: {"Expand (2x + 3)(x + 5)": "2x² + 14x + 15"}
