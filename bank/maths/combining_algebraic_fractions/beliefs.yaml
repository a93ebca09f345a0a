- id: algebraic-tops-and-bottoms-add
  subject: mathematics
  grades: 9-12
  title: Tops are added and bottoms are added, with letters
  belief: fractions with letters are added top to top and bottom to bottom, so that x/2 + x/3 is 2x/5
  sound: The bottoms must match first. x/2 + x/3 is 3x/6 + 2x/6, which is 5x/6.
  reteach: Work out x/2 + x/3 and 2x/5 when x is 30.
  standards: [HSA-APR.D.7]
  says: I add along the top and add along the bottom.
  phrasings:
    - They add algebraic fractions by adding numerators and adding denominators
    - Rational expressions are added straight across
    - With letters in the fractions they skip the common denominator
  hints:
    - Are the two fractions made of pieces of the same size?
    - What bottom could they both be written with?
    - Try your way on a half and a half. Do you get a whole?
  examples:
    fires: {"Simplify x/3 + x/4": "2x/7", "Simplify 2/a + 5/b": "7/(a + b)"}
    near: {"Simplify x/3 + x/4": "5x/12"}
- id: algebraic-tops-are-not-scaled
  subject: mathematics
  grades: 9-12
  title: The bottoms change and the tops stay, with letters
  belief: the bottoms can be made to match without changing the tops, so that x/2 + x/3 is 2x/6
  sound: A top is multiplied by whatever its bottom is multiplied by. x/2 is 3x/6, and x/3 is 2x/6.
  reteach: Rewrite each fraction alone, and test it with a number before adding.
  standards: [HSA-APR.D.7]
  says: I times the bottoms to get a common one, then add the tops.
  hints:
    - What did you multiply each bottom by?
    - Did you do the same to its top?
    - Is 1/2 the same size as 1/6?
  examples:
    fires: {"Simplify x/3 + x/4": "2x/12", "Simplify 2/a + 5/b": "7/(ab)"}
    near: {"Simplify x/3 + x/4": "5x/12"}
- id: whole-term-skips-the-denominator
  subject: mathematics
  grades: 9-12
  title: A whole term need not be multiplied by the bottom
  belief: a whole term beside a fraction is not multiplied by the bottom, so that x/3 + 2 is (x + 2)/3, and x/3 + 2 = 5 gives x + 2 = 15
  sound: 2 is 6/3, so x/3 + 2 is (x + 6)/3. In an equation, multiplying by 3 multiplies every term.
  reteach: Write the whole term over 1, and then as thirds.
  standards: [HSA-APR.D.7, 8.EE.C.7b]
  says: The 2 isn't a fraction, so it stays as it is.
  hints:
    - Which of the terms is being divided, and which is not?
    - How would you write the whole term as a fraction with the same bottom?
    - Is 1/2 + 1 the same as (1 + 1)/2?
  examples:
    fires: {"Simplify x/4 + 3": "(x + 3)/4", "Solve x/2 + 5 = 9": "x = 13"}
    near: {"Simplify x/4 + 3": "(x + 13)/4"}
- id: fraction-minus-reaches-first-term-only
  subject: mathematics
  grades: 9-12
  title: A minus before a fraction reaches only its first term
  belief: subtracting a fraction subtracts only the first term on its top
  sound: The fraction bar acts as a bracket, so the whole top is subtracted. Taking away (x + 1)/2 takes away x/2 and 1/2.
  reteach: Put brackets round each top before combining them.
  standards: [HSA-APR.D.7]
  says: I put the minus in and copy the rest of the top.
  phrasings:
    - Subtracting algebraic fractions, they don't apply the minus to the whole numerator
  hints:
    - How much of the second fraction is being taken away?
    - What happens if you put a bracket round its top?
    - Is 10 − (2 + 3) the same as 10 − 2 + 3?
  examples:
    fires: {"Simplify (x + 5)/2 − (x + 1)/3": "(x + 17)/6", "Simplify 3x/5 − (x − 2)/5": "(2x − 2)/5"}
    near: {"Simplify (x + 5)/2 − (x + 1)/3": "(x + 14)/6"}
- id: algebraic-product-cross-multiplies
  subject: mathematics
  grades: 9-12
  title: Fractions with letters are multiplied crosswise
  belief: fractions are multiplied by cross-multiplying, so that x/2 × y/3 is 3x/(2y)
  sound: The tops are multiplied and the bottoms are multiplied. x/2 × y/3 is xy/6.
  reteach: Shade half of a third of a rectangle, and read off the product.
  standards: [HSA-APR.D.7]
  says: With two fractions, you times across in an X.
  hints:
    - Are you multiplying or dividing?
    - Which parts make the new top, and which the new bottom?
    - What is half of a half? Does your way give that?
  examples:
    fires: {"Simplify (x/3) × (y/4)": "4x/(3y)", "Simplify (2/a) × (5/b)": "2b/(5a)"}
    near: {"Simplify (x/3) × (y/4)": "xy/13"}
- id: algebraic-division-does-not-flip
  subject: mathematics
  grades: 9-12
  title: Fractions with letters are divided without turning one over
  belief: dividing fractions is done by multiplying them as they stand, so that x/2 ÷ y/3 is xy/6
  sound: Dividing by a fraction is multiplying by its reciprocal. x/2 ÷ y/3 is x/2 × 3/y.
  reteach: Count the thirds in 2, and compare that with 2 × 1/3.
  standards: [HSA-APR.D.7]
  says: I change the divide to a times.
  phrasings:
    - They multiply by the second fraction without flipping it when dividing
    - They forget to take the reciprocal when they divide fractions
  hints:
    - What else must change when ÷ becomes ×?
    - Does multiplying your answer by the second fraction give the first?
    - How many halves are in 3? Is that 3 × 1/2?
  examples:
    fires: {"Simplify (x/3) ÷ (y/4)": "xy/12", "Simplify (2/a) ÷ (5/b)": "10/(ab)"}
    near: {"Simplify (x/3) ÷ (y/4)": "5x/(3y)"}
- id: algebraic-division-flips-first
  subject: mathematics
  grades: 9-12
  title: The first fraction with letters is turned over
  belief: to divide fractions you turn the first one over, so that x/2 ÷ y/3 is 2/x × y/3
  sound: It is the fraction that you divide by that is turned over. x/2 ÷ y/3 is x/2 × 3/y.
  reteach: Work out 6 ÷ 1/2 by counting halves, then try turning each number over.
  standards: [HSA-APR.D.7]
  says: You flip one of them and times.
  hints:
    - Which fraction are you dividing by?
    - Which one did you turn over?
    - How many halves are in 3? Is that 1/3 × 1/2, or 3 × 2?
  examples:
    fires: {"Simplify (x/3) ÷ (y/4)": "3y/(4x)", "Simplify (2/a) ÷ (5/b)": "5a/(2b)"}
    near: {"Simplify (x/3) ÷ (y/4)": "5x/(3y)"}
- id: whole-term-multiplies-the-bottom
  subject: mathematics
  grades: 9-12
  title: A whole term multiplies the bottom of a fraction
  belief: multiplying a fraction by a whole term multiplies its bottom, so that 2 × x/3 is 2x/6 or x/6
  sound: Only the top is multiplied. Two lots of x/3 make 2x/3.
  reteach: Write 2 × x/3 as x/3 + x/3.
  standards: [HSA-APR.D.7]
  says: Whatever you do to the top, you do to the bottom.
  hints:
    - Does multiplying change the number of pieces, or their size?
    - Can you write the whole term as a fraction over 1?
    - What is 2 × 1/2? Is it 2/4?
  examples:
    fires: {"Simplify 4 × (x/5)": "4x/20", "Simplify 3 × (2/y)": "2/(3y)"}
    near: {"Simplify 4 × (x/5)": "6x/5"}
