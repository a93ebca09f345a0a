- id: coefficient-is-left-in-answer
  subject: mathematics
  grades: 6-8
  title: Solving stops at the letter term
  belief: the equation is solved once the letter term is alone, so that 3x = 12 gives x = 12
  sound: 3x = 12 says what three xs are worth. One more step, dividing by 3, gives x = 4.
  reteach: Ask what is in one bag when three bags balance 12 counters.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: I've got the xs on their own, so that's the answer.
  phrasings:
    - They forget to divide by the coefficient at the end of an equation
    - They stop one step early in a two-step equation
    - They give the value of the x term as x
  hints:
    - Have you found what one of the letter is worth?
    - Does your answer work when you put it back in?
    - Two bags hold 10 sweets altogether. Does one bag hold 10?
  examples:
    fires: {"Solve 4x + 3 = 23": "x = 20", "Solve 5y − 2 = 2y + 10": "y = 12"}
    near: {"Solve 4x + 3 = 23": "x = 6"}
- id: term-leaves-one-side-only
  subject: mathematics
  grades: 6-8
  title: A term is removed from one side only
  belief: a term can be taken off one side without changing the other, so that 2x + 3 = 11 gives 2x = 11
  sound: The sides stay equal only if the same is done to both. Taking 3 from both gives 2x = 8.
  reteach: Take three counters from one pan of a balance, and watch it tip.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: I get rid of the 3 by crossing it out.
  phrasings:
    - They do something to one side of an equation and not the other
    - They subtract from only one side when solving
    - They don't keep the equation balanced
    - They forget to do the same thing to both sides
    - Solving 2x + 1 = 9, they subtract 1 on the left side only
  hints:
    - What did you do to one side?
    - Did you do the same to the other side?
    - 4 + 1 = 5. If you rub out the + 1, is it still true?
  examples:
    fires: {"Solve 4x + 8 = 20": "x = 5", "Solve 5y = 2y + 15": "y = 3"}
    near: {"Solve 4x + 8 = 20": "x = 4"}
- id: letter-term-crosses-with-same-sign
  subject: mathematics
  grades: 6-8
  title: A letter term keeps its sign when it changes sides
  belief: letter terms on both sides are simply put together, so that 5x = 2x + 21 gives 7x = 21
  sound: To remove 2x from one side, subtract it from both. That gives 3x = 21.
  reteach: Put bags on both pans of a balance, and take two from each.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: I collect all the xs together.
  phrasings:
    - With unknowns on both sides they add the x terms together
    - They move a variable term across without changing its sign
    - They combine x terms from opposite sides of the equals sign
  hints:
    - Are the letter terms on the same side of the equation?
    - What must you do to both sides to remove one of them?
    - Three bags balance one bag and a weight. What is left if you take a bag from each side?
  examples:
    fires: {"Solve 6x + 1 = 2x + 17": "x = 2", "Solve 5y = 24 − y": "y = 6"}
    near: {"Solve 6x + 1 = 2x + 17": "x = 5"}
- id: undoing-in-the-same-order
  subject: mathematics
  grades: 6-8
  title: The steps are undone in the order that they were done
  belief: you divide first and leave the added number as it is, so that 2x + 4 = 10 gives x + 4 = 5
  sound: The last thing done is the first thing undone. If you do divide first, every term is divided, giving x + 2 = 5.
  reteach: Draw the function machine, then run it backwards from the output.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: The times comes first, so I undo it first.
  phrasings:
    - They do the inverse operations in the wrong order
    - They divide only one term by the coefficient when solving a two-step equation
    - They divide before subtracting and leave the constant undivided
  hints:
    - What was the last thing done to the letter?
    - When you divided, did you divide every term?
    - You put on socks and then shoes. Which must come off first?
  examples:
    fires: {"Solve 4x + 2 = 20": "x = 3", "Solve 3y − 6 = 12": "y = 10"}
    near: {"Solve 4x + 2 = 20": "x = 5"}
- id: other-side-is-put-in
  subject: mathematics
  grades: 6-8
  title: The number on the other side is put in for the letter
  belief: you solve by doing the operations to the other side's number, so that 2x + 3 = 11 gives 2 × 11 + 3
  sound: 11 is what comes out, not what goes in. Undoing the steps gives x = 4.
  reteach: Label the input and the output of a function machine, and ask which one is known.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: I do times 2 and plus 3 to the 11.
  phrasings:
    - They substitute the right-hand side for x instead of solving
  hints:
    - Is the number on its own what you start with, or what you end with?
    - Does your answer work when you put it back in?
    - Double a number and add 1, and you get 3. Could the number be 7?
  examples:
    fires: {"Solve 3x + 2 = 8": "x = 26", "Solve 2y − 5 = 9": "y = 13"}
    near: {"Solve 3x + 2 = 8": "x = 3"}
- id: coefficient-loses-its-minus
  subject: mathematics
  grades: 6-8
  title: The minus in front of the letter term is dropped
  belief: the minus in front of a letter term can be left behind, so that 10 − 2x = 4 gives 2x = −6
  sound: The minus belongs to the term. Taking 10 from both sides leaves −2x = −6, so x = 3.
  reteach: Circle the letter term with its sign before doing anything to the equation.
  standards: [7.EE.B.4a, 8.EE.C.7b]
  says: The minus went with the 10, so I've got 2x left.
  phrasings:
    - They drop the negative sign on the x term when solving
    - They lose the minus from a negative coefficient in an equation
    - When x is being subtracted they solve as if it were added
  hints:
    - What sign is in front of the letter term?
    - Is that sign still there on your next line?
    - If 5 − x is 4, is x equal to 1 or to −1?
  examples:
    fires: {"Solve 14 − 3x = 2": "x = −4", "Solve −5y = 30": "y = 6"}
    near: {"Solve 14 − 3x = 2": "x = 5"}
