- id: any-pair-with-the-product
  subject: mathematics
  grades: 9-12
  title: Any two numbers with the right product will do
  belief: the numbers in the brackets only have to multiply to the last term
  sound: The numbers must also give the middle term. For x² + 7x + 12, 2 and 6 give 8x, and only 3 and 4 give 7x.
  reteach: List every factor pair of the last number, and write each pair's sum beside it.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: They times to make the last number, so they work.
  phrasings:
    - Factorising a quadratic, they take any factor pair of the constant
    - They check that the numbers multiply to c but not that they add to b
    - When factoring trinomials they ignore the middle term
  hints:
    - What middle term do you get if you expand your answer?
    - Are there other pairs with the same product?
    - Both 1 × 4 and 2 × 2 make 4. Do (x + 1)(x + 4) and (x + 2)(x + 2) expand to the same thing?
  examples:
    fires: {"Factorise x² + 9x + 20": "(x + 2)(x + 10)", "Factorise y² − 7y + 12": "(y − 2)(y − 6)"}
    near: {"Factorise x² + 9x + 20": "(x + 4)(x + 6)"}
- id: any-pair-with-the-sum
  subject: mathematics
  grades: 9-12
  title: Any two numbers with the right sum will do
  belief: the numbers in the brackets only have to add to the middle number
  sound: The numbers must also multiply to the last term. For x² + 7x + 12, 2 and 5 give 10, and only 3 and 4 give 12.
  reteach: List pairs that add to the middle number, and write each pair's product beside it.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: They add up to the middle number, so they work.
  phrasings:
    - Factorising a quadratic, they take any pair that adds up to the x coefficient
    - They check that the numbers add to b but not that they multiply to c
    - When factoring trinomials they ignore the constant
  hints:
    - What last term do you get if you expand your answer?
    - Are there other pairs with the same sum?
    - Both 1 + 3 and 2 + 2 make 4. Do (x + 1)(x + 3) and (x + 2)(x + 2) expand to the same thing?
  examples:
    fires: {"Factorise x² + 8x + 12": "(x + 4)(x + 4)", "Factorise y² + 10y + 24": "(y + 12)(y − 2)"}
    near: {"Factorise x² + 8x + 12": "(x + 2)(x + 7)"}
- id: sum-and-product-swapped
  subject: mathematics
  grades: 9-12
  title: The numbers multiply to the middle and add to the end
  belief: the numbers in the brackets multiply to the middle number, or add to the last one
  sound: It is the other way round. The numbers add to the middle number and multiply to the last.
  reteach: Expand (x + 2)(x + 5) in a grid, and trace where the 7 and the 10 come from.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: I need two numbers that times to the x number and add to the end.
  phrasings:
    - They look for numbers that add to the constant and multiply to the x coefficient
    - They get the sum and the product the wrong way round when factorising a quadratic
    - Factoring trinomials, they swap the roles of b and c
  hints:
    - When you expand two brackets, where does the last term come from?
    - Where does the middle term come from?
    - Expand (x + 1)(x + 10). Where does 1 + 10 turn up, and where does 1 × 10?
  examples:
    fires: {"Factorise x² + 6x + 5": "(x + 2)(x + 3)", "Factorise y² + 10y + 21": "(y + 2)(y + 5)"}
    near: {"Factorise x² + 6x + 5": "(x + 1)(x + 7)"}
- id: bracket-signs-do-not-matter
  subject: mathematics
  grades: 9-12
  title: The signs can go in the brackets any way round
  belief: once the numbers are found it does not matter which signs they have
  sound: The signs are part of the numbers. (x + 5)(x − 2) has 3x in the middle, and (x − 5)(x + 2) has −3x.
  reteach: Expand all four ways of putting signs on one pair of numbers, and compare them.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: I've got the right numbers, so I just put some signs in.
  phrasings:
    - They get the right numbers but the wrong signs when factorising a quadratic
    - They put plus and minus in either bracket when factoring a trinomial
    - The signs in the two factors are guessed
  hints:
    - With their signs, what do your two numbers multiply to?
    - What is the sign of the middle term when you expand?
    - Do (x + 2)(x − 1) and (x − 2)(x + 1) expand to the same thing?
  examples:
    fires: {"Factorise x² + 3x − 10": "(x − 5)(x + 2)", "Factorise y² − 7y + 12": "(y + 3)(y − 4)"}
    near: {"Factorise x² + 3x − 10": "(x + 5)(x − 3)"}
- id: coefficients-go-in-brackets
  subject: mathematics
  grades: 9-12
  title: The quadratic's own numbers go in the brackets
  belief: the middle and last numbers go straight into the brackets, so that x² + 5x + 6 is (x + 5)(x + 6)
  sound: The brackets hold the numbers that make 5 by adding and 6 by multiplying. They are 2 and 3.
  reteach: Expand (x + 5)(x + 6), and set it beside the quadratic that you began with.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: There are two numbers and two brackets, so one goes in each.
  phrasings:
    - Factorising a quadratic, they copy its coefficients into the brackets
  hints:
    - What do you get if you expand your answer?
    - What should the two numbers in the brackets multiply to?
    - Let x be 0. Are x² + 3x + 2 and (x + 3)(x + 2) worth the same?
  examples:
    fires: {"Factorise x² + 9x + 20": "(x + 9)(x + 20)", "Factorise y² + 2y − 15": "(y + 2)(y − 15)"}
    near: {"Factorise x² + 9x + 20": "(x + 4)(x + 6)"}
- id: leading-coefficient-in-both-brackets
  subject: mathematics
  grades: 9-12
  title: The number in front goes in both brackets
  belief: the number in front of x² goes in front of x in both brackets
  sound: The first terms of the brackets are multiplied. 2x × 2x is 4x², so 2x² needs 2x and x.
  reteach: Fill in only the first cell of the grid, and compare it with the first term.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: It starts with 2x squared, so both brackets start with 2x.
  hints:
    - What do the first terms of your brackets multiply to?
    - Is that how the quadratic starts?
    - Let x be 1. Is 10x × 10x worth the same as 10x²?
  examples:
    fires: {"Factorise 2x² + 7x + 3": "(2x + 1)(2x + 3)", "Factorise 4y² − 12y + 9": "(4y − 3)²"}
    near: {"Factorise 2x² + 7x + 3": "(2x + 1)(x + 4)"}
- id: numbers-fit-either-bracket
  subject: mathematics
  grades: 9-12
  title: The numbers can go in either bracket
  belief: the two numbers can go in either bracket, even when the brackets start differently
  sound: Each number multiplies the other bracket's x term. (2x + 1)(x + 3) has 7x in the middle, and (2x + 3)(x + 1) has 5x.
  reteach: Expand both arrangements in grids, and compare the middle cells.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: The front and the end both work, so the order doesn't matter.
  hints:
    - What middle term do you get if you expand your answer?
    - What happens to it if the two numbers change places?
    - Let x be 1. Are (2x + 1)(x + 2) and (2x + 2)(x + 1) worth the same?
  examples:
    fires: {"Factorise 2x² + 11x + 5": "(2x + 5)(x + 1)", "Factorise 3y² + y − 2": "(3y + 1)(y − 2)"}
    near: {"Factorise 2x² + 11x + 5": "(2x + 1)(x + 6)"}
- id: leading-coefficient-is-left-out
  subject: mathematics
  grades: 9-12
  title: The number in front is left out of the brackets
  belief: both brackets start with a plain x, whatever is in front of x²
  sound: The first terms must multiply to the first term of the quadratic. For 2x² they are 2x and x.
  reteach: Expand the answer, and compare first terms before anything else.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: I found my two numbers, so I put each one with an x.
  phrasings:
    - They ignore the coefficient of x squared when factorising a quadratic
  hints:
    - Is there a number in front of the squared term?
    - What do the first terms of your brackets multiply to?
    - Let x be 10. Is x × x worth the same as 2x²?
  examples:
    fires: {"Factorise 2x² + 7x + 3": "(x + 1)(x + 6)", "Factorise 3y² + 7y + 2": "(y + 1)(y + 2)"}
    near: {"Factorise 2x² + 7x + 3": "(2x + 1)(x + 4)"}
