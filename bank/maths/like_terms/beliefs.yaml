- id: number-joins-letter-term
  subject: mathematics
  grades: 6-8
  title: A number is added on to a letter term
  belief: a plain number can be added to the number in front of a letter, so that 3x + 2 is 5x
  sound: 3x counts xs and 2 counts ones. They are different things, so 3x + 2 is already as simple as it can be.
  reteach: Build 3x + 2 and 5x from algebra tiles, then work out both when x is 10.
  standards: [6.EE.A.3, 6.EE.A.4, 7.EE.A.1]
  says: An answer can't have a plus in it, so I add the numbers and put the letter on the end.
  phrasings:
    - They combine a constant with an x term
    - They add numbers and variables together into one term
    - They won't leave a plus sign in an answer, so the number is joined to the letter
    - They combine unlike terms
  hints:
    - Do all of your terms count the same kind of thing?
    - Can an answer still have a plus or a minus in it?
    - Let x be 10. Are 2x + 1 and 3x worth the same?
  examples:
    fires: {"Simplify 4x + 3 + 2x": "9x", "Simplify 7n − 2": "5n"}
    near: {"Simplify 4x + 3 + 2x": "6x + 4"}
- id: different-letters-join
  subject: mathematics
  grades: 6-8
  title: Different letters are joined into one term
  belief: terms with different letters add up to one term, so that 2a + 3b is 5ab
  sound: Different letters can stand for different numbers, so their terms stay apart. Writing ab means a × b.
  reteach: Work out 2a + 3b and 5ab when a is 10 and b is 2, and compare 26 with 100.
  standards: [6.EE.A.3, 6.EE.A.4, 7.EE.A.1]
  says: I add the numbers and write all the letters after them.
  phrasings:
    - They add terms with different variables together
    - They write a plus b as ab
    - Unlike terms in x and y get collected into a single xy term
  hints:
    - Which of the terms have exactly the same letters?
    - What does it mean when two letters are written side by side?
    - Let a be 3 and b be 10. Are a + b and ab worth the same?
  examples:
    fires: {"Simplify 2a + 4b + 3a": "9ab", "Simplify 7x − 2y": "5xy"}
    near: {"Simplify 2a + 4b + 3a": "5a + 5b"}
- id: different-powers-are-alike
  subject: mathematics
  grades: 6-8
  title: Different powers of a letter are like terms
  belief: terms with the same letter are alike whatever their powers, so that 2x² + 3x is 5x² or 5x³
  sound: Like terms need the same letter and the same power. x² is x × x, which is a different thing from x.
  reteach: Lay out two x² squares and three x strips, and ask whether they make five of anything.
  standards: [6.EE.A.3, 6.EE.A.4, 7.EE.A.1]
  says: They all have an x, so they all go together.
  phrasings:
    - They treat x and x squared as like terms
    - They collect terms that have different exponents
    - Squared terms and linear terms get added together
  hints:
    - Do the terms that you joined have the same power?
    - How is a square tile different from a strip?
    - Let x be 10. Is x² + x worth the same as 2x², or as 2x³?
  examples:
    fires: {"Simplify 2x² + 5x": "7x³", "Simplify 4y² + 3y + 2y": "9y²"}
    near: {"Simplify 2x² + 5x": "2x² + 6x"}
- id: adding-terms-raises-power
  subject: mathematics
  grades: 6-8
  title: Adding like terms raises the power
  belief: adding like terms also adds their powers, so that 2x + 3x is 5x²
  sound: Adding changes how many there are, not what they are. Two xs and three xs make five xs.
  reteach: Push two x strips and three x strips together, and look for a square tile among them.
  standards: [6.EE.A.3, 6.EE.A.4, 7.EE.A.1]
  says: There are two xs, so it's x squared.
  phrasings:
    - They think x plus x is x squared
    - They add the exponents when combining like terms
    - Collecting like terms makes the power go up
  hints:
    - When you add things of one kind, does the kind change?
    - Does a small 2 above a letter come from adding or from multiplying?
    - Let x be 10. Is x + x worth the same as x²?
  examples:
    fires: {"Simplify 4x + 3x": "7x²", "Simplify a + a + a": "a³"}
    near: {"Simplify 4x + 3x": "8x"}
- id: collecting-multiplies-terms
  subject: mathematics
  grades: 6-8
  title: Like terms are collected by multiplying
  belief: you collect like terms by multiplying their numbers, so that 2x + 3x is 6x
  sound: The sign between the terms says to add. 2x + 3x is two xs and three more, which is 5x.
  reteach: Write 2x + 3x out as x + x + x + x + x, and count.
  standards: [6.EE.A.3, 6.EE.A.4, 7.EE.A.1]
  says: In algebra you times the numbers together.
  phrasings:
    - They multiply the coefficients instead of adding when collecting like terms
  hints:
    - What sign is between the terms?
    - Could you write each term out as a row of single letters and count them?
    - You have 2 bags and get 5 more. Do you have 10 bags?
  examples:
    fires: {"Simplify 4x + 3x": "12x", "Simplify 2a + 5a + b": "10a² + b"}
    near: {"Simplify 4x + 3x": "8x"}
- id: lone-letter-counts-as-none
  subject: mathematics
  grades: 6-8
  title: A letter with no number counts as none
  belief: a letter with no number in front adds nothing, so that 4x + x is 4x
  sound: A letter on its own means one of it. 4x + x is 4x + 1x, which is 5x.
  reteach: Have the class write the hidden 1 in front of every lone letter before collecting.
  standards: [6.EE.A.3, 6.EE.A.4, 7.EE.A.1]
  says: There's no number in front of it, so there's nothing to add.
  phrasings:
    - They think that x by itself has a coefficient of zero
    - They forget the invisible one in front of a variable
    - A letter on its own gets ignored when they collect terms
  hints:
    - Is there a letter with no number in front of it?
    - How many of that letter does it stand for?
    - Let x be 10. Are 2x + x and 2x worth the same?
  examples:
    fires: {"Simplify 6x + x": "6x", "Simplify 5y − y + 2": "5y + 2"}
    near: {"Simplify 6x + x": "8x"}
- id: subtracting-removes-letter
  subject: mathematics
  grades: 6-8
  title: Subtracting takes the letter away
  belief: subtracting a like term takes the letter away, so that 5x − x is 5 and 5x − 2x is 3
  sound: 5x is five xs. Taking some of them away leaves fewer xs, so 5x − 2x is 3x.
  reteach: Put out five x strips, remove two, and ask what is on the table.
  standards: [6.EE.A.3, 6.EE.A.4, 7.EE.A.1]
  says: The x take away the x leaves just the number.
  phrasings:
    - They think taking x from an x term leaves just the number
    - The variable disappears when they subtract like terms
    - They subtract the letters as well as the coefficients
  hints:
    - What is each term counting?
    - When you take some away, what kind of thing is left?
    - You have 3 pens and give away 1 pen. What do you have 2 of?
  examples:
    fires: {"Simplify 8x − x": "8", "Simplify 9y − 4y": "5"}
    near: {"Simplify 8x − x": "6x"}
