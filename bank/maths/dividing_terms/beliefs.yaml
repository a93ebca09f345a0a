- id: dividing-terms-divides-indices
  subject: mathematics
  grades: 6-8
  title: The powers are divided when terms are divided
  belief: dividing powers of a letter divides the indices, so that x⁶ ÷ x² is x³
  sound: Two xs on the bottom cancel two of the six on the top, which leaves x⁴.
  reteach: Write the fraction with every x showing, and cancel in pairs.
  standards: [8.EE.A.1]
  says: It says divide, so I divide the little numbers too.
  phrasings:
    - They divide the exponents instead of subtracting when dividing powers of x
    - In the quotient rule for variables they divide the powers
    - Dividing algebraic terms, they divide one index by the other
  hints:
    - What does each power count?
    - If you write every letter out and cancel, how many are left?
    - Work out 1000 ÷ 10. Does it have 3 ÷ 1 zeros, or 3 − 1?
  examples:
    fires: {"Simplify x^8 ÷ x^2": "x^4", "Simplify 12a^9 ÷ (4a^3)": "3a^3"}
    near: {"Simplify x^8 ÷ x^2": "x^7"}
- id: dividing-terms-subtracts-coefficients
  subject: mathematics
  grades: 6-8
  title: The numbers in front are subtracted when terms are divided
  belief: when terms are divided their numbers are subtracted, so that 12x⁵ ÷ 3x² is 9x³
  sound: Only the powers are subtracted. The numbers in front are divided, so the result is 4x³.
  reteach: Split the fraction into 12/3 and x⁵/x², and deal with each alone.
  standards: [8.EE.A.1]
  says: When you divide terms, you take the numbers away.
  phrasings:
    - They subtract the coefficients when dividing algebraic terms
  hints:
    - Which numbers are powers, and which are in front?
    - What would you do with the front numbers if there were no letters?
    - Let x be 1. Is 10x ÷ (2x) worth 8?
  examples:
    fires: {"Simplify 15x^6 ÷ (3x^2)": "12x^4", "Simplify 8a^3 ÷ (2a)": "6a^2"}
    near: {"Simplify 15x^6 ÷ (3x^2)": "6x^4"}
- id: dividing-terms-adds-indices
  subject: mathematics
  grades: 6-8
  title: The powers are added when terms are divided
  belief: powers of the same letter are added even when dividing, so that x⁶ ÷ x² is x⁸
  sound: Dividing removes factors, so the powers are subtracted. x⁶ ÷ x² is x⁴.
  reteach: Write out x⁶ × x² and x⁶ ÷ x² side by side, with every x showing.
  standards: [8.EE.A.1]
  says: When the letters are the same, you add the powers.
  phrasings:
    - They add the exponents instead of subtracting when dividing powers
  hints:
    - Does dividing put more factors in, or take some out?
    - Can you multiply your answer back to check it?
    - Work out 1000 ÷ 10. Has it more zeros than 1000, or fewer?
  examples:
    fires: {"Simplify x^7 ÷ x^2": "x^9", "Simplify 10a^5 ÷ (2a^3)": "5a^8"}
    near: {"Simplify x^7 ÷ x^2": "x^6"}
- id: shared-letter-cancels-whole-power
  subject: mathematics
  grades: 6-8
  title: A shared letter cancels whatever its power
  belief: a letter on both the top and the bottom cancels completely, so that 6x³ ÷ 2x is 3
  sound: One x on the bottom cancels only one x on the top. 6x³ ÷ 2x is 3x².
  reteach: Write the top as 6 × x × x × x, and cross out one x for each x below.
  standards: [8.EE.A.1]
  says: There's an x on the top and the bottom, so the xs go.
  hints:
    - How many of the letter are on the top, and how many on the bottom?
    - How many can each one on the bottom cancel?
    - Let x be 10. Is x² ÷ x worth 1?
  examples:
    fires: {"Simplify 12x^5 ÷ (4x^2)": "3", "Simplify 10a^2b ÷ (5a)": "2b"}
    near: {"Simplify 12x^5 ÷ (4x^2)": "3x^4"}
- id: dividing-keeps-the-letter
  subject: mathematics
  grades: 6-8
  title: Only the numbers are divided
  belief: you divide the numbers and keep the letter as it is, so that 6x ÷ 2x is 3x
  sound: The letters are divided too. x ÷ x is 1, so 6x ÷ 2x is 3.
  reteach: Ask how many groups of two x strips can be made from six x strips.
  standards: [8.EE.A.1]
  says: I divide the numbers, and the x just stays.
  hints:
    - Did you divide the letters as well as the numbers?
    - What do you get if you multiply your answer back?
    - Let x be 10. What is 4x ÷ (2x) worth? Is that the same as 2x?
  examples:
    fires: {"Simplify 15x ÷ (3x)": "5x", "Simplify 8a^5 ÷ (2a^2)": "4a^5"}
    near: {"Simplify 15x ÷ (3x)": "6"}
- id: leftover-letters-go-on-top
  subject: mathematics
  grades: 6-8
  title: What is left after cancelling goes on top
  belief: whatever is left after cancelling goes on the top, so that x² ÷ x⁵ is x³
  sound: Factors left on the bottom stay on the bottom. x² ÷ x⁵ is 1/x³, or x⁻³.
  reteach: Cancel x² over x⁵ with every x showing, and write a 1 for each x crossed out.
  standards: [8.EE.A.1]
  says: I take the small power from the big one, and that's the answer.
  hints:
    - Were there more of the letter on the top or on the bottom?
    - Where are the ones that did not cancel?
    - Is 10 ÷ 1000 more than 1, or less?
  examples:
    fires: {"Simplify x^3 ÷ x^7": "x^4", "Simplify 6a ÷ (2a^3)": "3a^2"}
    near: {"Simplify x^3 ÷ x^7": "x^5"}
- id: dividing-takes-the-bottom-away
  subject: mathematics
  grades: 6-8
  title: The bottom is taken away from the top
  belief: dividing by an expression takes it away, so that (6x + 9)/3 is 6x + 6
  sound: The bar means divide, and every term on the top is divided. (6x + 9)/3 is 2x + 3.
  reteach: Share algebra tiles into equal groups.
  standards: [7.EE.A.1]
  says: I take the bottom off the top, and write what's left.
  hints:
    - What does the fraction bar tell you to do?
    - What is your answer times the bottom?
    - Is 100/10 the same as 100 − 10?
  examples:
    fires: {"Simplify (4m + 12)/4": "4m + 8", "Simplify (x² + 5x + 6)/(x + 2)": "x² + 4x + 4"}
    near: {"Simplify (4m + 12)/4": "m + 12"}
- id: dividing-terms-multiplies-coefficients
  subject: mathematics
  grades: 6-8
  title: The numbers in front are multiplied
  belief: the numbers in front of two terms are always multiplied, so that 6x⁵ ÷ 2x² is 12x³
  sound: The numbers in front are divided, like any other numbers. 6x⁵ ÷ 2x² is 3x³.
  reteach: Write the division as a fraction, and cancel the numbers first.
  standards: [8.EE.A.1]
  says: With terms you times the big numbers.
  hints:
    - Which operation is it?
    - What is your answer times the second term?
    - Is 10x ÷ 10 equal to 100x?
  examples:
    fires: {"Simplify 12x^6 ÷ (3x²)": "36x^4", "Simplify 10a³ ÷ (2a)": "20a²"}
    near: {"Simplify 12x^6 ÷ (3x²)": "4x³"}
