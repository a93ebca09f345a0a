- id: simplify-one-part-only
  subject: mathematics
  grades: 3-5
  title: Only one part is simplified
  belief: you can simplify a fraction by dividing just its top or just its bottom
  sound: Grouping the parts changes both how many are taken and how many make the whole, so both numbers are divided.
  reteach: Shade 4/8 and 2/8 of equal strips, then group the eighths in pairs.
  standards: [4.NF.A.1]
  says: I divide one of the numbers to make it smaller.
  phrasings:
    - They divide only the numerator when simplifying a fraction
    - Reducing a fraction, they change the denominator and not the numerator
    - They cancel down just one of the two numbers
  hints:
    - Is your fraction the same amount as the one that you started with?
    - What did you do to the top, and what did you do to the bottom?
    - Try your way on 5/10, and draw both fractions. Is the same amount shaded?
  examples:
    fires: {"Simplify 6/10": "3/10", "Simplify 9/12": "9/4"}
    near: {"Simplify 6/10": "4/8"}
- id: simplify-by-different-numbers
  subject: mathematics
  grades: 3-5
  title: Top and bottom are divided by different numbers
  belief: you can divide the top and the bottom of a fraction by different numbers
  sound: A fraction keeps its value only when both numbers are divided by the same number.
  reteach: Shade 4/9 and 2/3 of equal strips, and see which is more than half.
  standards: [4.NF.A.1]
  says: I divide the top by what goes into it, and the bottom by what goes into that.
  phrasings:
    - Simplifying a fraction, they divide the numerator by one number and the denominator by another
  hints:
    - What did you divide the top by, and what did you divide the bottom by?
    - Can you multiply both of your numbers by one number to get back to the start?
    - Divide the top of 4/4 by 4 and its bottom by 2. Is it still one whole?
  examples:
    fires: {"Simplify 9/24": "3/12", "Simplify 8/20": "2/10"}
    near: {"Simplify 9/24": "3/24"}
- id: simplify-by-subtracting
  subject: mathematics
  grades: 3-5
  title: Simplify by taking away
  belief: taking the same number from the top and the bottom keeps a fraction the same
  sound: Equivalent fractions come from multiplying or dividing both numbers by the same number. Subtracting keeps their difference, not their ratio.
  reteach: Shade 3/4, 2/3 and 1/2 of equal strips, and watch the amount shrink.
  standards: [4.NF.A.1]
  says: I take the same off the top and the bottom.
  phrasings:
    - They simplify fractions by subtracting the same number from numerator and denominator
    - They reduce a fraction by taking away instead of dividing
    - Take one off the top and one off the bottom and it's the same, they say
  hints:
    - Is your fraction the same amount as the one that you started with?
    - When you join pieces into equal groups, are you subtracting or dividing?
    - Take 4 from the top and the bottom of 5/10. Is it still a half?
  examples:
    fires: {"Simplify 6/10": "4/8", "Simplify 9/12": "1/4"}
    near: {"Simplify 6/10": "3/10"}
- id: cross-out-matching-digits
  subject: mathematics
  grades: 3-5
  title: Matching digits cancel
  belief: you can cross out a digit that is on both the top and the bottom
  sound: Cancelling divides both numbers by a common factor. Removing a shared digit is not, in general, a division.
  reteach: Compare 12/24 with 1/4 on a strip of 24 squares.
  standards: [4.NF.A.1]
  says: The same digit is on the top and the bottom, so I cross it out.
  phrasings:
    - They cancel digits instead of factors in a fraction
    - They strike out the same digit in the numerator and denominator
    - A shared last digit gets crossed off to simplify
  hints:
    - What number did you divide the top and the bottom by?
    - Is rubbing out a digit the same as dividing?
    - Cross out the first 1 on the top and the bottom of 11/12. Is it still nearly a whole?
  examples:
    fires: {"Simplify 12/24": "1/4", "Simplify 15/35": "1/3"}
    near: {"Simplify 12/24": "1/24"}
- id: equivalent-fractions-by-adding
  subject: mathematics
  grades: 3-5
  title: Equivalent fractions by adding
  belief: adding the same number to the top and the bottom makes an equal fraction
  sound: Cutting every part into smaller ones multiplies the numerator and the denominator by the same number.
  reteach: Shade 1/2, 2/3 and 2/4 of equal strips, and see which two match.
  standards: [3.NF.A.3b, 4.NF.A.1]
  says: I see what was added to one number, and add the same to the other.
  hints:
    - How many times as big has the top or the bottom become?
    - If you drew both fractions, would the same amount be shaded?
    - Add 8 to the top and the bottom of 1/2. Is it still a half?
  examples:
    fires: {"3/4 = ?/12": "11", "2/5 = 6/?": "9"}
    near: {"3/4 = ?/12": "3"}
- id: simplify-the-wholes-too
  subject: mathematics
  grades: 3-5
  title: The wholes are simplified too
  belief: when you simplify a mixed number, you divide the whole number too
  sound: Simplifying renames the fraction and leaves the amount alone, so the number of wholes does not change.
  reteach: Set out 4 2/4 circles, swap the two quarters for a half, and count the wholes again.
  standards: [4.NF.A.1, 4.NF.B.3c]
  says: I divide all three numbers by the same thing.
  hints:
    - Is your answer the same amount as you started with?
    - Does joining small pieces together change how many wholes there are?
    - Draw 2 2/4 pizzas and join the two quarters. How many whole pizzas are there now?
  examples:
    fires: {"Simplify 4 2/6": "2 1/3", "Simplify 6 3/9": "2 1/3"}
    near: {"Simplify 4 2/6": "4 1/6"}
