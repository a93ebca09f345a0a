- id: factor-taken-from-one-term
  subject: mathematics
  grades: 6-8
  title: The factor is taken out of only one term
  belief: a factor needs to come out of only one term, so that 3x + 6 is 3(x + 6)
  sound: The factor outside multiplies every term, so every term must be divided by it. 3x + 6 is 3(x + 2).
  reteach: Expand 3(x + 6), and set it beside the expression that you began with.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: I take the 3 off the front and put the rest in a bracket.
  phrasings:
    - They divide only the first term by the common factor when factorising
    - Factoring out the GCF, they leave the second term unchanged
    - The common factor comes out of just one term
  hints:
    - What do you get if you expand your answer?
    - Did you divide every term by the factor?
    - Is 2 + 10 the same as 2 × (1 + 10)?
  examples:
    fires: {"Factorise 4x + 20": "4(x + 20)", "Factorise y² − 25": "y(y − 25)"}
    near: {"Factorise 4x + 20": "4(x + 6)"}
- id: factor-is-subtracted
  subject: mathematics
  grades: 6-8
  title: Taking out a factor means subtracting it
  belief: taking out a factor means subtracting it, so that 3x + 12 is 3(x + 9)
  sound: Taking out a factor means dividing by it. 12 ÷ 3 is 4, so 3x + 12 is 3(x + 4).
  reteach: Share three x tiles and twelve ones into three equal rows.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: I took 3 out of 12, and that leaves 9.
  phrasings:
    - Factorising into one bracket, they subtract the common factor instead of dividing by it
  hints:
    - What do you get if you expand your answer?
    - What undoes multiplying by the number outside?
    - 2 times what makes 10? Is it 8?
  examples:
    fires: {"Factorise 4x + 20": "4(x + 16)", "Factorise 6y − 15": "3(3y − 12)"}
    near: {"Factorise 4x + 20": "4(x + 6)"}
- id: whole-term-factor-leaves-nothing
  subject: mathematics
  grades: 6-8
  title: A term that is the factor leaves nothing behind
  belief: a term that is taken out whole leaves nothing in the bracket, so that 6x + 3 is 3(2x)
  sound: A term divided by itself leaves 1. 6x + 3 is 3(2x + 1).
  reteach: Share six x tiles and three ones into three rows, and find the single one in each row.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: I took the 3 out, so it's gone.
  phrasings:
    - They forget the 1 in the bracket when a whole term is factored out
    - A term that equals the common factor just disappears
    - Factoring out the GCF leaves them one term short
  hints:
    - Does your bracket have as many terms as you started with?
    - What do you get if you expand your answer?
    - What is 7 ÷ 7?
  examples:
    fires: {"Factorise 8x + 4": "4(2x)", "Factorise y² + y": "y(y)"}
    near: {"Factorise 8x + 4": "4(2x + 3)"}
- id: factored-letter-stays-inside
  subject: mathematics
  grades: 6-8
  title: The letter stays inside as well as going outside
  belief: a letter can go outside the bracket without being divided out, so that 2x² + 6x is 2x(x² + 3x)
  sound: A letter that goes outside is divided out of each term. 2x² + 6x is 2x(x + 3).
  reteach: Write each term as a row of factors, and move one 2 and one x out of each.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: They've both got an x, so I write x outside, and I divide the numbers.
  hints:
    - What do you get if you expand your answer?
    - Did you divide the letters as well as the numbers?
    - What must x be multiplied by to make 10x? Is it 10, or 10x?
  examples:
    fires: {"Factorise 4x² + 10x": "2x(2x² + 5x)", "Factorise y² + 7y": "y(y + 7y)"}
    near: {"Factorise 4x² + 10x": "2x(2x + 6)"}
- id: factorising-drops-minus
  subject: mathematics
  grades: 6-8
  title: The bracket always has a plus in it
  belief: the signs play no part in factorising, so that 3x − 6 is 3(x + 2)
  sound: Each term keeps its sign when it is divided by a positive factor. 3x − 6 is 3(x − 2).
  reteach: Expand 3(x + 2) and 3(x − 2), and match each to its expression.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: I just find the numbers and put a plus between them.
  hints:
    - What signs did the terms have at the start?
    - Do you get the same signs if you expand your answer?
    - Is 10 − 2 the same as 2 × (5 + 1)?
  examples:
    fires: {"Factorise 4x − 20": "4(x + 5)", "Factorise y² − 7y": "y(y + 7)"}
    near: {"Factorise 4x − 20": "4(x − 6)"}
- id: unshared-letter-is-taken-out
  subject: mathematics
  grades: 6-8
  title: A letter in one term counts as a common factor
  belief: a letter that is in just one term can go outside the bracket, so that 6x + 9 is 3x(2 + 3)
  sound: A common factor has to be in every term. 9 has no x, so 6x + 9 is 3(2x + 3).
  reteach: List the factors of each term, and ring only those that are in both lists.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: The letter always goes outside with the number.
  phrasings:
    - They factor out a variable that isn't common to all of the terms
  hints:
    - Is everything outside your bracket in every term?
    - What do you get if you expand your answer?
    - Let x be 10. Are 2x + 2 and 2x(1 + 1) worth the same?
  examples:
    fires: {"Factorise 6x + 15": "3x(2 + 5)", "Factorise 4y² + 6y": "2y²(2 + 3)"}
    near: {"Factorise 6x + 15": "3(2x + 6)"}
- id: square-always-needs-two-brackets
  subject: mathematics
  grades: 6-8
  title: Anything with a square needs two brackets
  belief: anything with x² factorises into two brackets with numbers in, so that x² + 6x is (x + 2)(x + 3)
  sound: With no plain number at the end, x is a common factor. x² + 6x is x(x + 6).
  reteach: Expand (x + 2)(x + 3), and look for its plain 6 in the expression that you began with.
  standards: [HSA-SSE.A.2, HSA-SSE.B.3a]
  says: It's got an x squared, so I need two brackets and two numbers.
  phrasings:
    - They use double brackets for a quadratic that has no constant term
    - They miss the common factor x and go for two brackets
    - Every expression with x squared gets factored into two binomials
  hints:
    - Is there something that every term shares?
    - Does expanding your answer give a term that was not there?
    - Let x be 0. Are x² + 2x and (x + 1)(x + 2) worth the same?
  examples:
    fires: {"Factorise x² + 10x": "(x + 2)(x + 5)", "Factorise y² − 7y": "(y + 1)(y − 7)"}
    near: {"Factorise x² + 10x": "x(x + 11)"}
