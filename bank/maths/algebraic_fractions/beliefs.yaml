- id: cancel-with-one-term-only
  subject: mathematics
  grades: 9-12
  title: Cancelling needs only one term of a sum
  belief: a factor can be cancelled from just one term of a sum, so that (6x + 9)/3 is 2x + 9
  sound: The fraction bar divides every term. (6x + 9)/3 is 2x + 3.
  reteach: Share six x tiles and nine ones among three people.
  standards: [HSA-APR.D.6, HSA-SSE.A.2]
  says: The 3 goes into the 6, so I cancel those two.
  phrasings:
    - They divide only one term of the numerator by the denominator
    - Simplifying an algebraic fraction, they cancel into the first term and leave the second
    - Just one of the terms on top gets divided
  hints:
    - How many terms are in the sum?
    - Did you divide every one of them?
    - Is (10 + 4)/2 the same as 5 + 4?
  examples:
    fires: {"Simplify (8x + 12)/4": "2x + 12", "Simplify (y² + 5y)/y": "y² + 5"}
    near: {"Simplify (8x + 12)/4": "2x + 4"}
- id: matching-terms-cross-out
  subject: mathematics
  grades: 9-12
  title: Matching terms on the top and the bottom cross out
  belief: a term that is on both the top and the bottom can be crossed out, so that (x + 6)/(x + 2) is 6/2
  sound: Crossing out an added term subtracts it from the top and the bottom, which changes the fraction. Only shared factors cancel.
  reteach: Work out (x + 6)/(x + 2) when x is 2, and compare it with 6/2.
  standards: [HSA-APR.D.6, HSA-SSE.A.2]
  says: There's an x on the top and an x on the bottom, so they go.
  phrasings:
    - They cancel terms instead of factors in an algebraic fraction
    - In a rational expression they cross out the x on the top and the bottom although it is being added
    - They cancel across a plus sign
  hints:
    - Is the thing that you crossed out multiplied, or added?
    - Can you factorise the top and the bottom first?
    - Is (10 + 2)/(10 + 1) the same as 2/1?
  examples:
    fires: {"Simplify (x + 8)/(x + 2)": "4", "Simplify (y² + 5y + 6)/(y² + 2y)": "(5y + 6)/(2y)"}
    near: {"Simplify (x + 8)/(x + 2)": "5"}
- id: terms-divide-in-pairs
  subject: mathematics
  grades: 9-12
  title: Each term is divided by the one below it
  belief: a fraction is simplified term by term, so that (x² + 6)/(x + 2) is x + 3
  sound: The whole top is divided by the whole bottom. Multiplying back shows that (x + 2)(x + 3) is not x² + 6.
  reteach: Multiply the answer by the bottom, and compare the result with the top.
  standards: [HSA-APR.D.6, HSA-SSE.A.2]
  says: I divide the xs, and then I divide the numbers.
  phrasings:
    - They divide each term of the numerator by the term underneath it
  hints:
    - What do you get if you multiply your answer by the whole bottom?
    - Can you factorise the top and the bottom first?
    - Is (10 + 6)/(2 + 2) the same as 5 + 3?
  examples:
    fires: {"Simplify (x² + 12)/(x + 4)": "x + 3", "Simplify (6y + 8)/(2y + 4)": "5"}
    near: {"Simplify (x² + 12)/(x + 4)": "x + 6"}
- id: cancel-by-different-factors
  subject: mathematics
  grades: 9-12
  title: The top and the bottom can be divided by different things
  belief: the top and the bottom can each be divided by whatever goes into them, so that (2x + 4)/(3x + 3) is (x + 2)/(x + 1)
  sound: A fraction keeps its value only if its top and its bottom are divided by the same thing.
  reteach: Write the divisor beside the top and beside the bottom, and check that they match.
  standards: [HSA-APR.D.6, HSA-SSE.A.2]
  says: I make the top as small as I can, and then the bottom.
  phrasings:
    - In an algebraic fraction they divide the numerator by one factor and the denominator by another
    - Different terms of a rational expression get divided by different things
    - They cancel an algebraic fraction without using the same factor throughout
  hints:
    - What did you divide the top by?
    - Did you divide all of the bottom by the same thing?
    - In 4/9, divide the top by 4 and the bottom by 3. Is the new fraction the same size?
  examples:
    fires: {"Simplify (2x + 6)/(5x + 5)": "(x + 3)/(x + 1)", "Simplify (4y + 6)/(9y + 3)": "(2y + 3)/(3y + 1)"}
    near: {"Simplify (2x + 6)/(5x + 5)": "(x + 4)/(x + 1)"}
- id: reversed-subtractions-cancel-to-one
  subject: mathematics
  grades: 9-12
  title: A subtraction and its reverse are the same factor
  belief: a − b and b − a are the same, so that one over the other is 1
  sound: Turning a subtraction round changes its sign. b − a is −(a − b), so one over the other is −1.
  reteach: Work out both subtractions for a few values, and then factor out −1.
  standards: [HSA-APR.D.6, HSA-SSE.A.2]
  says: They have the same things in them, so they cancel.
  hints:
    - Are the two subtractions in the same order?
    - What happens to a subtraction when you turn it round?
    - Is 5 − 2 the same as 2 − 5?
  examples:
    fires: {"Simplify (4 − x)/(x − 4)": "1", "Simplify (9 − y²)/(y − 3)": "y + 3"}
    near: {"Simplify (4 − x)/(x − 4)": "2"}
- id: cancelled-top-disappears
  subject: mathematics
  grades: 9-12
  title: A top that cancels completely just disappears
  belief: when the whole top cancels it leaves nothing, so that (x + 1)/((x + 1)(x + 2)) is x + 2 or 0
  sound: Cancelling divides, and anything but zero divided by itself is 1. The result is 1/(x + 2).
  reteach: Write a 1 beside every factor as it is crossed out.
  standards: [HSA-APR.D.6, HSA-SSE.A.2]
  says: The top's all gone, so I write what's left.
  phrasings:
    - When everything in the numerator cancels they write zero instead of one
    - They think a cancelled factor vanishes and leaves nothing
    - After cancelling the whole top they move the denominator up
  hints:
    - What is left when something is divided by itself?
    - Was the part that you kept on the top or on the bottom?
    - Is 2/(2 × 5) the same as 5?
  examples:
    fires: {"Simplify (x + 2)/(x² + 5x + 6)": "x + 3", "Simplify 3/(3y + 12)": "y + 4"}
    near: {"Simplify (x + 2)/(x² + 5x + 6)": "1/(x + 4)"}
- id: cancelled-bracket-is-the-answer
  subject: mathematics
  grades: 9-12
  title: The bracket that matches is the one to keep
  belief: the bracket that the top and the bottom share is what is left after cancelling
  sound: The shared bracket divides to 1. What remains is the other factor, so (x + 1)(x + 2)/(x + 1) is x + 2.
  reteach: Multiply the answer by the bottom, and compare the result with the top.
  standards: [HSA-APR.D.6, HSA-SSE.A.2]
  says: That bracket is in both, so that's the answer.
  hints:
    - Which factor is on both the top and the bottom?
    - What is left when that factor is divided by itself?
    - Is (2 × 5)/2 equal to 2, or to 5?
  examples:
    fires: {"Simplify (x² + 7x + 10)/(x + 2)": "x + 2", "Simplify (y² − 9)/(y − 3)": "y − 3"}
    near: {"Simplify (x² + 7x + 10)/(x + 2)": "x + 6"}
- id: remaining-bracket-copies-sign
  subject: mathematics
  grades: 9-12
  title: The bracket that is left takes the last term's sign
  belief: the bracket that is left after cancelling has the sign of the top's last term, whatever is on the bottom
  sound: The two brackets' numbers multiply to the last term. In (x² + x − 6)/(x − 2), −2 needs +3 to make −6, so x + 3 is left.
  reteach: Write the bottom as one bracket of the top, and find the other by expanding.
  standards: [HSA-APR.D.6, HSA-SSE.A.2]
  says: The top ends in a minus, so my answer has a minus too.
  hints:
    - What do you get if you multiply your answer by the bottom?
    - Does its last term have the right sign?
    - What must −10 be multiplied by to make −100?
  examples:
    fires: {"Simplify (x² + 2x − 15)/(x − 3)": "x − 5", "Simplify (y² − 7y + 10)/(y − 2)": "y + 5"}
    near: {"Simplify (x² + 2x − 15)/(x − 3)": "x + 6"}
- id: letter-below-just-goes
  subject: mathematics
  grades: 9-12
  title: The letter on the bottom just goes
  belief: you divide by the bottom's number and its letter just goes, so that (4x² + 6x)/(2x) is 2x² + 3x
  sound: Each term is divided by the whole of the bottom, letter and all. (4x² + 6x)/(2x) is 2x + 3.
  reteach: Multiply the answer by the bottom, and compare it with the top.
  standards: [HSA-APR.D.6]
  says: I divided the numbers, and the x cancelled.
  hints:
    - What is the whole of the bottom?
    - What is your answer times the bottom?
    - If x is 10, is x²/x the same as x²?
  examples:
    fires: {"Simplify (6m² + 9m)/(3m)": "2m² + 3m", "Simplify (10y³ − 5y)/(5y)": "2y³ − 1"}
    near: {"Simplify (6m² + 9m)/(3m)": "2m + 9"}
