- id: distribute-to-first-term-only
  subject: mathematics
  grades: 6-8
  title: Only the first term in a bracket is multiplied
  belief: the number outside a bracket multiplies only the first term, so that 3(x + 2) is 3x + 2
  sound: The number outside multiplies every term inside. Three rows of x + 2 hold three x tiles and six ones, so 3(x + 2) = 3x + 6.
  reteach: Build three rows of x + 2 from algebra tiles, then take out 3x + 2 and count what is left behind.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: The 3 is next to the x, so it goes with the x.
  hints:
    - How many terms are inside the bracket?
    - Which of them did you multiply?
    - A bag holds 1 apple and 1 pear. What is in 2 bags?
  examples:
    fires: {"Expand 4(x + 5)": "4x + 5", "Expand −(3a − 7)": "−3a − 7"}
    near: {"Expand 4(x + 5)": "4x + 21"}
- id: distribute-to-last-term-only
  subject: mathematics
  grades: 6-8
  title: Only the last term in a bracket is multiplied
  belief: the number outside a bracket multiplies only the last term, so that 3(x + 2) is x + 6
  sound: Every term inside is multiplied, whether it has a letter or not. 3(x + 2) is 3x + 6.
  reteach: Write x + 2 three times in a column, and add each column.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: I times the 3 by the 2, and leave the x alone.
  phrasings:
    - They multiply only the second term in the bracket
    - Expanding a bracket, they leave the first term unmultiplied
    - The number outside reaches the constant but not the x
  hints:
    - What happened to the first term in the bracket?
    - Can you draw an arrow from the outside to every term inside?
    - A bag holds 1 apple and 1 pear. Do 2 bags hold only 1 apple?
  examples:
    fires: {"Expand 4(x + 5)": "x + 20", "Expand 5(3 − 2y)": "3 − 10y"}
    near: {"Expand 4(x + 5)": "4x + 21"}
- id: expanding-adds-the-outside
  subject: mathematics
  grades: 6-8
  title: The outside number is added to a term inside
  belief: the number outside a bracket is added to a number inside, so that 3(x + 2) is 3x + 5
  sound: The outside multiplies each term. Three lots of 2 make 6, so 3(x + 2) is 3x + 6.
  reteach: Put the terms round a multiplication grid, and write the times sign in each cell.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: I put the 3 with the x, and 3 and 2 make 5.
  phrasings:
    - They add the number outside the bracket instead of multiplying by it
    - When distributing they add to the constant
    - Expanding a single bracket, they use addition for the second term
  hints:
    - What sign is hidden just before the bracket?
    - Did you do the same thing to every term inside?
    - Let x be 0. Are 2(x + 10) and 2x + 12 worth the same?
  examples:
    fires: {"Expand 4(x + 5)": "4x + 9", "Expand 5(3 − 2y)": "8 − 10y"}
    near: {"Expand 4(x + 5)": "4x + 21"}
- id: bracket-is-added-to-outside
  subject: mathematics
  grades: 6-8
  title: The outside is added to the whole bracket
  belief: a term beside a bracket is added to it, so that 3(x + 2) is x + 5
  sound: A term beside a bracket multiplies it. 3(x + 2) is three lots of x + 2, which is 3x + 6.
  reteach: Build 3 + (x + 2) and 3(x + 2) from tiles, side by side.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: I take the brackets off and add it all up.
  hints:
    - What sign is hidden just before the bracket?
    - How many lots of the bracket are there?
    - Is 2(10) worth 12, or 20?
  examples:
    fires: {"Expand 4(x + 5)": "x + 9", "Expand 2(3y − 7)": "3y − 5"}
    near: {"Expand 4(x + 5)": "4x + 21"}
- id: outside-minus-reaches-first-term-only
  subject: mathematics
  grades: 6-8
  title: The minus outside changes only the first sign
  belief: a minus outside a bracket changes only the first term's sign, so that −2(x + 3) is −2x + 6
  sound: The whole of −2 multiplies each term. −2(x + 3) is −2x − 6.
  reteach: Write the outside number with its sign beside each term before multiplying.
  standards: [7.EE.A.1]
  says: The minus goes at the front, and the sign in the middle stays the same.
  phrasings:
    - They don't distribute the negative sign to the second term
    - Subtracting a bracket, they change only the first sign
    - A minus in front of parentheses is forgotten after the first term
  hints:
    - What is outside the bracket, including its sign?
    - Did that sign reach every term?
    - Work out 10 − (2 + 3). Is it the same as 10 − 2 + 3?
  examples:
    fires: {"Expand −4(x + 5)": "−4x + 20", "Simplify 9x − 2(x − 3)": "7x − 6"}
    near: {"Expand −4(x + 5)": "−4x − 21"}
- id: outside-minus-is-ignored
  subject: mathematics
  grades: 6-8
  title: The minus outside a bracket is ignored
  belief: a minus outside a bracket takes no part in expanding, so that −2(x + 3) is 2x + 6
  sound: The minus is part of the multiplier, and it changes the sign of every term. −2(x + 3) is −2x − 6.
  reteach: Expand 2(x + 3) and −2(x + 3), and test both when x is 1.
  standards: [7.EE.A.1]
  says: I just times everything by the 2.
  phrasings:
    - They expand a bracket as if the negative number outside were positive
  hints:
    - Is the thing outside the bracket positive or negative?
    - Where did its sign go in your answer?
    - Are −2(1 + 1) and 2(1 + 1) worth the same?
  examples:
    fires: {"Expand −4(x + 5)": "4x + 20", "Expand −(3a − 7)": "3a − 7"}
    near: {"Expand −4(x + 5)": "−4x − 21"}
- id: outside-letter-used-once
  subject: mathematics
  grades: 6-8
  title: The letter outside is used only once
  belief: the letter outside a bracket goes only with the first term, so that 2x(x + 3) is 2x² + 6
  sound: The whole outside term, letter and all, multiplies each term. 2x(x + 3) is 2x² + 6x.
  reteach: Draw a 2x by x + 3 rectangle, and label the sides of both of its parts.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: I've already used the x, so I just do 2 times 3.
  hints:
    - What is the whole of the term outside?
    - Did all of it multiply each term inside?
    - Let x be 10. Are x(x + 1) and x² + 1 worth the same?
  examples:
    fires: {"Expand 3x(x + 5)": "3x² + 15", "Expand 2a(4b − 3)": "8ab − 6"}
    near: {"Expand 3x(x + 5)": "3x² + 16x"}
- id: letter-term-leads-subtraction
  subject: mathematics
  grades: 6-8
  title: The letter term can be moved to the front of a subtraction
  belief: a subtraction can be turned round to put the letter first, so that 2(5 − x) is 2x − 10
  sound: Each term keeps its own sign when it moves. 2(5 − x) is 10 − 2x, or −2x + 10.
  reteach: Write 10 and −2x on two cards, and swap the cards over.
  standards: [6.EE.A.3, 7.EE.A.1]
  says: The x always goes first, so I swap them round.
  hints:
    - Which term in the bracket is being taken away?
    - Is it still being taken away in your answer?
    - Is 5 − 1 the same as 1 − 5?
  examples:
    fires: {"Expand 3(4 − x)": "3x − 12", "Expand 5(3 − 2y)": "10y − 15"}
    near: {"Expand 3(4 − x)": "13 − 3x"}
