- id: negative-times-negative-is-negative
  subject: mathematics
  grades: 6-8
  title: Two negative factors give a negative
  belief: multiplying or dividing two negative numbers gives a negative answer
  sound: Multiplying by a negative reverses the sign, so a negative becomes positive. Dividing follows the same rule.
  reteach: Continue the pattern 2 × (−3), 1 × (−3), 0 × (−3), −1 × (−3).
  standards: [7.NS.A.2a, 7.NS.A.2b]
  says: They are both negative, so the answer is negative.
  phrasings:
    - They think minus times minus is minus
    - The product of two negative numbers comes out negative
    - A negative divided by a negative stays negative, they say
    - why a negative times a negative is positive
  hints:
    - How many of your numbers are negative?
    - What does multiplying by a negative do to a sign?
    - Work out 2 × (−1), then 1 × (−1), then 0 × (−1). What should −1 × (−1) be, to keep the pattern?
  examples:
    fires: {"-4 × (-6)": "-24", "-20 ÷ (-5)": "-4"}
    near: {"-4 × (-6)": "-10"}
- id: product-is-always-positive
  subject: mathematics
  grades: 6-8
  title: A product is always positive
  belief: multiplying or dividing a positive and a negative number gives a positive answer
  sound: Several groups of a negative amount are still negative. With different signs, a product or quotient is negative.
  reteach: Write 3 × (−2) as three jumps of −2 on a number line, then undo it by dividing.
  standards: [7.NS.A.2a, 7.NS.A.2b]
  says: When you times, the minus goes away.
  phrasings:
    - They think a negative times a positive is positive
    - They drop the minus sign when multiplying numbers with different signs
    - A negative divided by a positive comes out positive
  hints:
    - Are the two signs the same, or different?
    - What do several debts make together?
    - Work out −1 + (−1). What does that tell you about 2 × (−1)?
  examples:
    fires: {"4 × (-6)": "24", "-20 ÷ 5": "4"}
    near: {"4 × (-6)": "-2"}
- id: bigger-factor-gives-the-sign
  subject: mathematics
  grades: 6-8
  title: The bigger number gives the sign
  belief: a product or quotient takes the sign of the number that is further from zero
  sound: That works for adding. In multiplying and dividing, only whether the signs match decides the sign.
  reteach: Compare 10 + (−2) with 10 × (−2), using counters for both.
  standards: [7.NS.A.2a, 7.NS.A.2b]
  says: The bigger number wins, so I use its sign.
  phrasings:
    - When multiplying integers they keep the sign of the bigger number
    - They use the addition sign rule for products
    - The larger factor decides whether the answer is negative
  hints:
    - How did you choose the sign?
    - Is that a rule for adding, or for multiplying?
    - You owe $1 to each of 10 friends. Is your total above or below zero?
  examples:
    fires: {"9 × (-2)": "18", "-8 × (-3)": "-24"}
    near: {"2 × (-9)": "18"}
- id: first-factor-gives-the-sign
  subject: mathematics
  grades: 6-8
  title: The first number gives the sign
  belief: a product or quotient keeps the sign of the first number
  sound: Both signs matter. Swapping two factors cannot change their product.
  reteach: Work out 3 × (−2) and −2 × 3, and ask whether they can differ.
  standards: [7.NS.A.2a, 7.NS.A.2b]
  says: I keep the sign that it starts with.
  phrasings:
    - They give a product the sign of its first number
  hints:
    - Did you use the sign of each number?
    - Should swapping the numbers in a multiplication change its answer?
    - Try your way on 2 × (−1) and on −1 × 2. Do they agree?
  examples:
    fires: {"3 × (-7)": "21", "-12 ÷ (-4)": "-3"}
    near: {"-3 × 7": "21"}
- id: negative-factor-means-take-away
  subject: mathematics
  grades: 6-8
  title: A negative factor is taken away
  belief: a minus sign on the second number turns a multiplication or a division into a subtraction
  sound: That minus is the sign of the number. The operation is still multiplication.
  reteach: Read 5 − 2 and 5 × (−2) aloud as take away two and times negative two, and model each.
  standards: [7.NS.A.2a]
  says: I saw the minus, so I took it away.
  hints:
    - Which sign tells you what to do, and which is part of a number?
    - How many groups are there, and what is in each?
    - You owe $1 to each of 3 friends. Does your way on 3 × (−1) give your total?
  examples:
    fires: {"7 × (-3)": "4", "-2 × (-6)": "-8"}
    near: {"7 × (-3)": "21"}
- id: sizes-add-under-the-sign-rule
  subject: mathematics
  grades: 6-8
  title: The sizes are added once the sign is found
  belief: you find the sign of a product and then add the sizes, so that −3 × 4 is −7
  sound: The sign rule gives only the sign. The sizes are still multiplied, so −3 × 4 is −12.
  reteach: Work out the product without any signs first, and then decide the sign.
  standards: [7.NS.A.2a]
  says: I sorted out the sign, and then I put the numbers together.
  hints:
    - Which operation is it?
    - What would the answer be with no minus signs?
    - Are ten lots of −10 only −20?
  examples:
    fires: {"−3 × 8": "−11", "(−4) × (−7)": "11"}
    near: {"−3 × 8": "24"}
