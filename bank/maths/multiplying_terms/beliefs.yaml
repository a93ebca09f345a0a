- id: multiplying-terms-adds-coefficients
  subject: mathematics
  grades: 6-8
  title: The numbers in front are added when terms are multiplied
  belief: when terms are multiplied their numbers are added, so that 2x × 3y is 5xy
  sound: 2x × 3y is 2 × 3 × x × y. The numbers in front are multiplied, and only the powers of a letter are added.
  reteach: Draw a 2x by 3y rectangle, and count the six xy tiles in it.
  standards: [6.EE.A.3, 8.EE.A.1]
  says: When you times terms, you add the numbers.
  phrasings:
    - They add the coefficients when multiplying algebraic terms
    - Multiplying monomials, they sum the numbers in front
    - The numbers get added, not multiplied, in a product of terms
  hints:
    - Which numbers are powers, and which are in front?
    - Can you write it out with every times sign showing?
    - Let x be 1. Is 2x × 10x worth 12?
  examples:
    fires: {"Simplify 4x × 3y": "7xy", "Simplify 3a² × 5a³": "8a⁵"}
    near: {"Simplify 4x × 3y": "13xy"}
- id: multiplying-terms-multiplies-indices
  subject: mathematics
  grades: 6-8
  title: The powers are multiplied when terms are multiplied
  belief: multiplying powers of a letter multiplies the indices, so that x² × x³ is x⁶
  sound: x² × x³ is two xs and three more xs, all multiplied. That is five factors, so it is x⁵.
  reteach: Write both powers out in full, and count the xs.
  standards: [6.EE.A.3, 8.EE.A.1]
  says: It says times, so I times the little numbers too.
  phrasings:
    - They multiply the exponents when multiplying powers of x
    - Multiplying monomials, they times the powers instead of adding
    - With variables they multiply the indices in a product
  hints:
    - What does each power count?
    - If you write every letter out, how many are multiplied together?
    - Work out 10 × 100. Does it have 1 × 2 zeros, or 1 + 2?
  examples:
    fires: {"Simplify x³ × x⁴": "x^12", "Simplify 2a² × 3a⁵": "6a^10"}
    near: {"Simplify x³ × x⁴": "x^8"}
- id: letter-times-itself-stays
  subject: mathematics
  grades: 6-8
  title: A letter with no power adds nothing to the power
  belief: multiplying by a letter with no power leaves the power as it is, so that 2x × 3x is 6x
  sound: A letter on its own has a power of 1, and is one more factor. x × x is x², and x² × x is x³.
  reteach: Write the hidden power of 1 on each lone letter, then count the factors.
  standards: [6.EE.A.3, 8.EE.A.1]
  says: I times the numbers, and there's already an x so I just keep it.
  phrasings:
    - They think x times x is just x
  hints:
    - How many times is the letter used as a factor?
    - What power does a letter have when none is written?
    - Let x be 10. Are x × x and x worth the same?
  examples:
    fires: {"Simplify 4x × 3x": "12x", "Expand x(x + 5)": "x + 5x"}
    near: {"Simplify 4x × 3x": "13x²"}
- id: repeated-factor-becomes-coefficient
  subject: mathematics
  grades: 6-8
  title: The count of a repeated letter goes in front
  belief: a letter multiplied by itself is counted in front, so that x × x is 2x and x² × x is 3x
  sound: The number in front counts letters that are added. Letters that are multiplied are counted by a power, so x × x is x².
  reteach: Put two x strips beside one x by x square.
  standards: [6.EE.A.3, 8.EE.A.1]
  says: There are two xs, so that's 2x.
  phrasings:
    - They think x times x is two x
    - They confuse x squared with two x
    - A variable times itself gets doubled
  hints:
    - Are the letters being added or multiplied?
    - Where do you write how many times a letter is multiplied?
    - Let x be 10. Are x × x and 2x worth the same?
  examples:
    fires: {"Simplify y³ × y": "4y", "Expand x(x + 5)": "2x + 5x"}
    near: {"Simplify y³ × y": "y^5"}
- id: multiplying-terms-collects-them
  subject: mathematics
  grades: 6-8
  title: Multiplying terms is the same as collecting them
  belief: terms are multiplied by adding them, so that 2x × 3x is 5x and 2x × 3y is 2x + 3y
  sound: Multiplying and collecting are different. 2x + 3x is 5x, but 2x × 3x is 2 × 3 × x × x, or 6x².
  reteach: For a 2x by 3x rectangle, compare two sides laid end to end with the area inside.
  standards: [6.EE.A.3, 8.EE.A.1]
  says: I put the terms together like I always do.
  phrasings:
    - They add algebraic terms when they should multiply them
  hints:
    - What sign is between the terms?
    - Would your answer be any different if that sign were a plus?
    - Let x be 10. Are 2x × x and 2x + x worth the same?
  examples:
    fires: {"Simplify 4x × 3x": "7x", "Simplify 5a × 2b": "5a + 2b"}
    near: {"Simplify 4x × 3x": "13x²"}
- id: hidden-ones-add-when-multiplying
  subject: mathematics
  grades: 6-8
  title: The hidden 1 in front of a letter is added
  belief: the hidden 1 in front of a letter is added when terms are multiplied, so that x² × x³ is 2x⁵
  sound: x² and x³ each have a hidden 1 in front, and 1 × 1 is 1. The product is x⁵.
  reteach: Write x² × x³ as a row of five xs, and look for a factor of 2.
  standards: [6.EE.A.3, 8.EE.A.1]
  says: There are two x terms, so I put a 2 in front and add the powers.
  hints:
    - What number is in front of a letter when none is written?
    - Should those numbers be added or multiplied?
    - Let x be 10. Is x × x worth the same as 2x²?
  examples:
    fires: {"Simplify x³ × x⁴": "2x^7", "Simplify a × a": "2a²"}
    near: {"Simplify x³ × x⁴": "x^8"}
