- id: negative-terms-add-to-positive
  subject: mathematics
  grades: 6-8
  title: Two negative terms add up to a positive
  belief: two negative terms collect to a positive one, so that −2x − 3x is 5x
  sound: Two negatives make a positive when they are multiplied. Going down 2x and then down 3x more ends at −5x.
  reteach: Walk −2x and then −3x along a number line marked in xs.
  standards: [7.EE.A.1, 7.NS.A.1]
  says: Two minuses make a plus.
  hints:
    - Are these terms being added or multiplied?
    - If you go down and then down again, where do you end up?
    - You owe 1 coin, and then owe 2 more. Do you now have coins, or owe them?
  examples:
    fires: {"Simplify −4x − 3x": "7x", "Expand (x − 2)(x − 6)": "x² + 8x + 12"}
    near: {"Simplify −4x − 3x": "−8x"}
- id: collecting-ignores-minus
  subject: mathematics
  grades: 6-8
  title: Like terms are always added
  belief: collecting like terms means adding them all, whatever their signs, so that 5x − 2x is 7x
  sound: A term with a minus in front is taken away. 5x − 2x is 3x.
  reteach: Circle each term together with the sign in front of it before moving anything.
  standards: [7.EE.A.1, 7.NS.A.1]
  says: Collecting means putting them together, so I add them up.
  phrasings:
    - They ignore the negative signs when collecting like terms
  hints:
    - What sign is in front of each term?
    - Is each term being put in or taken out?
    - Let x be 10. What is 3x − x worth? Is that the same as 4x?
  examples:
    fires: {"Simplify 8x − 3x": "11x", "Simplify 6a + 2b − 4a": "10a + 2b"}
    near: {"Simplify 8x − 3x": "6x"}
- id: first-minus-covers-like-terms
  subject: mathematics
  grades: 6-8
  title: The first minus is put back at the end
  belief: you can set the first minus aside and put it back at the end, so that −5x + 2x is −7x
  sound: The minus belongs to the first term alone. Start at −5x and go up 2x to reach −3x.
  reteach: Mark −5x on a number line, and ask which way adding 2x moves you.
  standards: [7.EE.A.1, 7.NS.A.1]
  says: I do 5x + 2x and then put the minus back on.
  hints:
    - Which term does the first minus belong to?
    - On a number line, where do you start, and which way do you move?
    - It is −3 degrees and gets 1 degree warmer. Is it now −4 degrees?
  examples:
    fires: {"Simplify −6x + 2x": "−8x", "Simplify −7a − 3a": "−4a"}
    near: {"Simplify −6x + 2x": "−3x"}
- id: smaller-term-from-larger
  subject: mathematics
  grades: 6-8
  title: The smaller term is taken from the larger
  belief: you always take the smaller term from the larger, so that 2x − 5x is 3x
  sound: Taking away more than there is goes below zero. 2x − 5x is −3x.
  reteach: Start at 2x on a number line marked in xs, and count five steps down.
  standards: [7.EE.A.1, 7.NS.A.1]
  says: You can't take 5x from 2x, so I do it the other way round.
  hints:
    - Is more being put in, or more being taken away?
    - Can a term be less than zero?
    - It is 1 degree and gets 3 degrees colder. Is it above or below zero?
  examples:
    fires: {"Simplify 3x − 8x": "5x", "Expand (x + 2)(x − 6)": "x² + 4x − 12"}
    near: {"Simplify 3x − 8x": "−4x"}
- id: sign-belongs-to-term-before
  subject: mathematics
  grades: 6-8
  title: A sign belongs to the term before it
  belief: the sign after a term says what to do with it, so that 5a + 3b − 2a is 7a − 3b
  sound: A sign belongs to the term that follows it. In 5a + 3b − 2a it is 2a that is taken away, leaving 3a + 3b.
  reteach: Write each term on a card with the sign in front of it, then sort the cards.
  standards: [7.EE.A.1, 7.NS.A.1]
  says: The minus comes straight after the 3b, so it goes with the 3b.
  phrasings:
    - Collecting like terms, they attach the minus to the term in front of it
    - They don't keep each sign with the term that follows when rearranging
    - They use the sign after a term instead of the one before
  hints:
    - Does a sign go with the term before it or the term after it?
    - Can you circle each term with its own sign?
    - In 10 + 5 − 1, which number is being taken away?
  examples:
    fires: {"Simplify 6a + 4b − 2a": "8a − 4b", "Simplify 7x + 5y − 3x + 2y": "10x − 3y"}
    near: {"Simplify 6a + 4b − 2a": "4a + 5b"}
- id: negative-terms-multiply-to-negative
  subject: mathematics
  grades: 6-8
  title: Two negative terms multiply to a negative
  belief: a negative term times a negative term is negative, so that −2 × −3x is −6x
  sound: A negative times a negative is positive, with letters as with numbers. −2 × −3x is 6x.
  reteach: Continue the pattern 2 × −3x, 1 × −3x, 0 × −3x, −1 × −3x, and watch it rise by 3x each time.
  standards: [7.EE.A.1, 7.NS.A.2a]
  says: They're both minus, so the answer is minus.
  hints:
    - What are the signs of the two things that you multiplied?
    - What does multiplying by a negative do to a sign?
    - Work out 2 × −1, 1 × −1 and 0 × −1. What comes next in the pattern?
  examples:
    fires: {"Expand −3(x − 4)": "−3x − 12", "Expand (x − 2)(x − 6)": "x² − 8x − 12"}
    near: {"Expand −3(x − 4)": "−3x + 13"}
- id: mixed-sign-terms-multiply-to-positive
  subject: mathematics
  grades: 6-8
  title: A negative term times a positive term is positive
  belief: a positive term times a negative term is positive, so that 2 × −3x is 6x
  sound: A positive times a negative is negative. Two lots of −3x make −6x.
  reteach: Write 2 × −3x as −3x + −3x, and collect.
  standards: [7.EE.A.1, 7.NS.A.2a]
  says: I times the numbers, and the minus goes away.
  hints:
    - Is one of the things that you multiplied negative?
    - What do several lots of a negative amount add up to?
    - You score −1 in each of 3 rounds. Is your total above zero, or below it?
  examples:
    fires: {"Expand 5(x − 2)": "5x + 10", "Simplify −3a × 4b": "12ab"}
    near: {"Expand 5(x − 2)": "5x − 11"}
