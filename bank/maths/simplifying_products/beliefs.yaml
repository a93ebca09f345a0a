- id: numbers-and-indices-swap-rules
  subject: mathematics
  grades: 9-12
  title: The numbers and the indices swap rules
  belief: the numbers in front follow the index laws and the indices are worked as written, so that 2x³ × 4x² is 6x⁶
  sound: The numbers in front are multiplied, and the indices are added. 2x³ × 4x² is 8x⁵.
  reteach: Write every factor out in a row, and then count the letters.
  standards: [8.EE.A.1]
  says: One lot gets added and one lot gets timesed, so I added the big numbers.
  hints:
    - Which numbers count the letters?
    - Can you write the terms out in full?
    - If x is 1, is 10x × 10x equal to 20?
  examples:
    fires: {"Simplify 2a³ × 5a²": "7a^6", "Simplify 12x^6 ÷ (3x²)": "9x³"}
    near: {"Simplify 2a³ × 5a²": "10a^6"}
- id: product-splits-into-a-sum
  subject: mathematics
  grades: 9-12
  title: The numbers and the letters are added at the end
  belief: the numbers and the letters are multiplied apart and then added, so that 2a × 3b is 6 + ab
  sound: Everything in 2 × a × 3 × b is multiplied, so the answer is one term, 6ab.
  reteach: Put the hidden times signs back, and only change the order.
  standards: [6.EE.A.3]
  says: I do the numbers, and then I add on the letters.
  hints:
    - Was anything added in the question?
    - What sign is hidden between a number and a letter?
    - If a and b are 1, is 10a × 10b equal to 101?
  examples:
    fires: {"Simplify 5a × 3b": "15 + ab", "Simplify 4 × 3y": "12 + y"}
    near: {"Simplify 5a × 3b": "8ab"}
- id: power-multiplies-the-term
  subject: mathematics
  grades: 9-12
  title: A power on a term multiplies it
  belief: a power on a bracketed term multiplies the term by the index, so that (3x)² is 6x
  sound: Squaring multiplies the term by itself. (3x)² is 3x × 3x, which is 9x².
  reteach: Draw a square of side 3x, and count the x by x squares in it.
  standards: [8.EE.A.1]
  says: Squared means I times it by 2.
  hints:
    - What does the small number tell you to do?
    - Can you write the bracket out that many times?
    - If x is 1, is (10x)² equal to 20?
  examples:
    fires: {"Simplify (5y)²": "10y", "Simplify (2a²)³": "6a²"}
    near: {"Simplify (5y)²": "25y"}
- id: power-skips-the-letter
  subject: mathematics
  grades: 9-12
  title: The power misses the letter
  belief: a power on a bracketed term acts on its number alone, so that (3x)² is 9x
  sound: Everything in the bracket is multiplied by itself. (3x)² is 3 × 3 × x × x, which is 9x².
  reteach: Write the bracket out twice, and count the letters.
  standards: [8.EE.A.1]
  says: You can't work out a letter, so I just square the number.
  hints:
    - What is inside the bracket?
    - How many letters are multiplied when you write it out?
    - If x is 10, is x × x the same as x?
  examples:
    fires: {"Simplify (5y)²": "25y", "Simplify (3x²)³": "27x²"}
    near: {"Simplify (5y)²": "10y"}
- id: squared-bracket-skips-coefficient
  subject: mathematics
  grades: 9-12
  title: The first coefficient is not squared
  belief: squaring a bracket leaves the number before the letter as it is, so that (3x + 1)² begins with 3x²
  sound: The first term is 3x × 3x, which is 9x².
  reteach: Expand in a grid, with the whole of each term along its edge.
  standards: [HSA-APR.A.1]
  says: 3x squared is just 3x².
  hints:
    - Can you write the bracket out twice?
    - What is the whole first term times itself?
    - If x is 1, is 10x × 10x equal to 10?
  examples:
    fires: {"Expand (2x + 3)²": "2x² + 12x + 9", "Expand (3y − 5)²": "3y² + 25"}
    near: {"Expand (2x + 3)²": "4x² + 9"}
- id: last-term-is-always-positive
  subject: mathematics
  grades: 9-12
  title: The last term is always added
  belief: the last term of two brackets is always positive, so that (x + 2)(x − 3) is x² − x + 6
  sound: The last term is the product of the two numbers with their signs. 2 × (−3) is −6.
  reteach: Carry each sign into the grid with its number.
  standards: [HSA-APR.A.1]
  says: The minus went into the middle term, so the end is a plus.
  hints:
    - Which two terms make the last one?
    - What sign does each of them have?
    - What is 1 × (−1)?
  examples:
    fires: {"Expand (x + 4)(x − 6)": "x² − 2x + 24", "Expand (2y − 1)(y + 5)": "2y² + 9y + 5"}
    near: {"Expand (x + 4)(x − 6)": "x² − 24"}
- id: number-before-bracket-is-added-first
  subject: mathematics
  grades: 9-12
  title: The numbers before a bracket are combined first
  belief: the numbers in front of a bracket are combined before expanding, so that 4 + 3(x + 2) is 7(x + 2)
  sound: Multiplying comes before adding. Only the 3 multiplies the bracket, so 4 + 3(x + 2) is 3x + 10.
  reteach: Show three bags of x + 2 beside four loose counters.
  standards: [7.EE.A.1]
  says: I work from the left, so I add those two first.
  phrasings:
    - They add the numbers in front of a bracket before multiplying it out
  hints:
    - Which number multiplies the bracket?
    - Which comes first, multiplying or adding?
    - Is 1 + 1 × 10 the same as 2 × 10?
  examples:
    fires: {"Expand and simplify 5 + 3(x + 2)": "8x + 16", "Expand and simplify 9 − 2(y − 4)": "7y − 28"}
    near: {"Expand and simplify 5 + 3(x + 2)": "3x + 7"}
