- id: two-squares-same-signs
  subject: mathematics
  grades: 9-12
  title: Both brackets have the same sign
  belief: a difference of squares is one bracket squared, so that x² − 9 is (x − 3)(x − 3)
  sound: With matching signs the middle terms add up. One plus and one minus make them cancel, so x² − 9 is (x + 3)(x − 3).
  reteach: Expand (x − 3)(x − 3) and (x + 3)(x − 3) side by side.
  standards: [HSA-SSE.A.2]
  says: I square root both parts and write the bracket twice.
  phrasings:
    - They factor a difference of squares as a perfect square
    - For the difference of two squares both brackets get a minus
    - They don't use opposite signs when factorising a squared minus b squared
  hints:
    - Do you get a middle term when you expand your answer?
    - What would make the two middle products cancel?
    - Is 5² − 1² the same as (5 − 1) × (5 − 1)?
  examples:
    fires: {"Factorise x² − 49": "(x − 7)(x − 7)", "Factorise 4y² − 25": "(2y + 5)²"}
    near: {"Factorise x² − 49": "(x + 7)(x − 8)"}
- id: two-squares-number-halved
  subject: mathematics
  grades: 9-12
  title: The number is halved for the two brackets
  belief: the number is shared between the brackets by halving, so that x² − 36 is (x + 18)(x − 18)
  sound: The two numbers are multiplied, so each is the square root. x² − 36 is (x + 6)(x − 6).
  reteach: Work out 18 × 18 and 6 × 6, and ask which gives the last term.
  standards: [HSA-SSE.A.2]
  says: There are two brackets, so each gets half.
  phrasings:
    - In a difference of two squares they halve the constant instead of square rooting it
  hints:
    - What do the numbers in your brackets multiply to?
    - Which number times itself gives the one that you need?
    - Half of 400 is 200. Is 200 × 200 equal to 400?
  examples:
    fires: {"Factorise x² − 64": "(x + 32)(x − 32)", "Factorise 16y² − 100": "(8y + 50)(8y − 50)"}
    near: {"Factorise x² − 64": "(x + 8)(x − 9)"}
- id: two-squares-number-not-rooted
  subject: mathematics
  grades: 9-12
  title: The number goes into the brackets as it is
  belief: the number goes into both brackets unchanged, so that x² − 9 is (x + 9)(x − 9)
  sound: The brackets hold the square roots of both terms. 9 is 3², so x² − 9 is (x + 3)(x − 3).
  reteach: Rewrite each term as something squared before writing any brackets.
  standards: [HSA-SSE.A.2]
  says: It's one plus and one minus, with the same number.
  phrasings:
    - In a difference of two squares they forget to square root the constant
  hints:
    - What do the numbers in your brackets multiply to?
    - Can you write each term as something squared?
    - Let x be 0. Are x² − 4 and (x + 4)(x − 4) worth the same?
  examples:
    fires: {"Factorise x² − 49": "(x + 49)(x − 49)", "Factorise 4y² − 25": "(2y + 25)(2y − 25)"}
    near: {"Factorise x² − 49": "(x + 7)(x − 8)"}
- id: two-squares-coefficient-not-rooted
  subject: mathematics
  grades: 9-12
  title: The number in front is not square rooted
  belief: only the letter in a squared term is square rooted, so that 4x² − 9 is (4x + 3)(4x − 3)
  sound: The whole term is a square. 4x² is (2x)², so 4x² − 9 is (2x + 3)(2x − 3).
  reteach: Arrange four x² tiles as a square, and read off its side.
  standards: [HSA-SSE.A.2]
  says: The square root of 4x squared is 4x.
  phrasings:
    - In a difference of two squares they forget to square root the coefficient
  hints:
    - What do the letter terms in your brackets multiply to?
    - Is the number in front of the letter a square too?
    - Let x be 1. Is 100x × 100x worth the same as 100x²?
  examples:
    fires: {"Factorise 9x² − 4": "(9x + 2)(9x − 2)", "Factorise 25y² − 1": "(25y + 1)(25y − 1)"}
    near: {"Factorise 9x² − 4": "(3x + 2)(3x − 5)"}
- id: two-squares-any-factor-pair
  subject: mathematics
  grades: 9-12
  title: Any factor pair will do for a difference of squares
  belief: any two factors of the number will do, so that x² − 16 is (x + 8)(x − 2)
  sound: There is no x term, so the two numbers must add to zero. Only 4 and −4 do that and multiply to −16.
  reteach: Write x² − 16 as x² + 0x − 16, and test each factor pair against the 0.
  standards: [HSA-SSE.A.2]
  says: 8 times 2 is 16, so those go in the brackets.
  hints:
    - Is there a middle term in the problem?
    - Is there one when you expand your answer?
    - Expand (x + 4)(x − 1). Do you get just x² − 4?
  examples:
    fires: {"Factorise x² − 36": "(x + 9)(x − 4)", "Factorise y² − 25": "(y − 25)(y + 1)"}
    near: {"Factorise x² − 36": "(x + 6)(x − 7)"}
- id: two-squares-letter-goes-first
  subject: mathematics
  grades: 9-12
  title: The letter always goes first in the brackets
  belief: the letter goes first in both brackets whichever square is taken away, so that 9 − x² is (x + 3)(x − 3)
  sound: The order of a subtraction matters. 9 − x² is (3 + x)(3 − x).
  reteach: Work out 9 − x² and x² − 9 when x is 1.
  standards: [HSA-SSE.A.2]
  says: The brackets always start with x.
  hints:
    - Which square is being taken away?
    - Is the same one taken away when you expand your answer?
    - Is 4 − 1 the same as 1 − 4?
  examples:
    fires: {"Factorise 49 − x²": "(x + 7)(x − 7)", "Factorise 25 − 4y²": "(2y + 5)(2y − 5)"}
    near: {"Factorise 49 − x²": "(7 + x)(8 − x)"}
- id: sum-of-squares-factorises
  subject: mathematics
  grades: 9-12
  title: A sum of two squares splits into two brackets
  belief: a sum of two squares factorises like a difference, so that x² + 9 is (x + 3)(x + 3) or (x + 3)(x − 3)
  sound: (x + 3)(x + 3) is x² + 6x + 9, and (x + 3)(x − 3) is x² − 9. No two brackets with real numbers make x² + 9.
  reteach: Expand every choice of signs in (x ± 3)(x ± 3), and look for x² + 9 among the results.
  standards: [HSA-SSE.A.2]
  says: They're both squares, so I square root them and make two brackets.
  phrasings:
    - They try to factor a sum of two squares
    - They treat a sum of squares like a difference of squares
    - They think x squared plus a square number splits into two brackets
  hints:
    - Are the two squares added, or is one taken away?
    - What do you get if you expand your answer?
    - Is 10² + 1² the same as 11 × 11, or as 11 × 9?
  examples:
    fires: {"Factorise x² + 49": "(x + 7)(x + 7)", "Factorise 2y² + 50": "2(y + 5)(y − 5)"}
    near: {"Factorise x² + 49": "(x + 7)(x + 8)"}
