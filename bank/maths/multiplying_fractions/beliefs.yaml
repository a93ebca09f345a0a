- id: multiply-top-and-bottom
  subject: mathematics
  grades: 3-5
  title: A whole number multiplies top and bottom
  belief: a whole number multiplies both the top and the bottom of a fraction
  sound: Multiplying by a whole number changes how many pieces there are, and not their size.
  reteach: Lay out three copies of 2/5 with strips, and set the result beside 6/15 to see that 6/15 is only one copy.
  standards: [4.NF.B.4]
  says: I times the top by the whole number, and the bottom too, to be fair.
  phrasings:
    - Multiplying a fraction by a whole number, they multiply the numerator and the denominator
    - They double a fraction by doubling both of its numbers
    - Both top and bottom get timesed by the integer
  hints:
    - Is your answer a different amount from the fraction that you started with?
    - When you take several copies of some pieces, does the size of each piece change?
    - Try your way on 2 × 1/2. Is that what two halves of an apple make?
  examples:
    fires: {"3 × 2/5": "6/15", "3/7 × 4": "12/28"}
    near: {"3 × 2/5": "2/15"}
- id: whole-number-multiplies-the-bottom
  subject: mathematics
  grades: 3-5
  title: A whole number multiplies the bottom
  belief: a whole number multiplies the bottom of a fraction
  sound: More copies means more pieces of the same size, so the whole number multiplies the numerator. Multiplying the denominator divides the fraction.
  reteach: Lay three 1/4 strips end to end beside one 1/12 strip.
  standards: [4.NF.B.4]
  says: I times the bottom by the whole number and leave the top.
  phrasings:
    - Multiplying a fraction by a whole number, they multiply only the denominator
    - The integer multiplies the bottom instead of the top
    - They leave the numerator and times the denominator by the whole number
  hints:
    - Should several copies of a fraction be more or less than one copy?
    - Which part of a fraction counts the pieces?
    - Try your way on 2 × 1/2. Do you get more than one half?
  examples:
    fires: {"3 × 2/5": "2/15", "3/7 × 4": "3/28"}
    near: {"3 × 2/5": "6/15"}
- id: multiplying-makes-bigger
  subject: mathematics
  grades: 3-5
  title: Multiplying always makes bigger
  belief: multiplying always makes a number bigger
  sound: Multiplying scales. A factor above 1 enlarges a positive amount, and a factor between 0 and 1 shrinks it.
  reteach: Scale one strip by 2, 1 1/2, 1, 3/4 and 1/2, and have students predict longer or shorter before each.
  standards: [5.NF.B.5b]
  says: It's a times, so I do it the way that makes the number go up.
  hints:
    - Is one of the numbers that you are multiplying less than one whole?
    - If you take less than one lot of something, do you have more or less of it?
    - Work out 2 lots of 10, then 1 lot of 10, then half a lot of 10. What happens to the answers?
  examples:
    fires: {"12 × 2/3": "18", "1/4 × 8": "32"}
    near: {"12 × 2/3": "24/36"}
- id: multiply-tops-add-bottoms
  subject: mathematics
  grades: 3-5
  title: Multiply the tops and add the bottoms
  belief: you multiply fractions by multiplying the tops and adding the bottoms
  sound: Each part is cut into parts again, so the number of parts in the whole is the product of the denominators.
  reteach: Fold a sheet into thirds one way and quarters the other, and count 12 parts, not 7.
  standards: [5.NF.B.4]
  says: I times the tops, and add the bottoms.
  phrasings:
    - To multiply fractions they multiply the numerators and add the denominators
    - In a product of fractions the tops get timesed and the bottoms added
    - For multiplication of fractions they sum the bottom numbers only
  hints:
    - How did you find the size of the pieces in your answer?
    - If every piece is cut up again, how can you count the pieces in the whole?
    - Fold paper in half, then into three the other way. Do you get 2 + 3 parts?
  examples:
    fires: {"2/3 × 4/5": "8/8", "1/4 × 3/7": "3/11"}
    near: {"2/3 × 4/5": "6/8"}
- id: add-across-to-multiply
  subject: mathematics
  grades: 3-5
  title: Add across to multiply
  belief: you multiply fractions by adding the tops and adding the bottoms
  sound: A product of fractions is a part of a part. The numerators are multiplied, and so are the denominators.
  reteach: Shade half of a half of a square, and compare it with the 2/4 that adding across gives.
  standards: [5.NF.B.4]
  says: I go straight across, adding the tops and adding the bottoms.
  phrasings:
    - To multiply fractions they add the numerators and add the denominators
    - They add across instead of multiplying across
    - In a product of fractions both rows get added
  hints:
    - What does the sign between the fractions ask you to do?
    - Should a part of a part be bigger or smaller than the part that you began with?
    - Try your way on 1/2 × 1/2. Is that half of half a pizza?
  examples:
    fires: {"2/3 × 4/5": "6/8", "1/4 × 3/7": "4/11"}
    near: {"2/3 × 4/5": "8/8"}
- id: multiply-tops-keep-common-bottom
  subject: mathematics
  grades: 3-5
  title: Keep the common bottom when multiplying
  belief: you multiply fractions by matching the bottoms, multiplying the tops and keeping the bottom
  sound: A common denominator is kept in adding, where the pieces stay the same size. Multiplying cuts the pieces again, so the denominators are multiplied too.
  reteach: Shade 2/3 of 2/3 on a 3 by 3 grid, and count 4 ninths, not 4 thirds.
  standards: [5.NF.B.4]
  says: Once the bottoms are the same, the bottom stays and I times the tops.
  phrasings:
    - They think you need a common denominator to multiply fractions
    - They multiply the numerators and keep the denominator the same
    - They multiply fractions by the rule for adding them
  hints:
    - Are you using a rule for adding or a rule for multiplying?
    - When you take part of a piece, is it still the same size?
    - Try your way on 1/2 × 1/2. Is that half of half a pizza?
  examples:
    fires: {"2/5 × 3/5": "6/5", "1/2 × 2/3": "12/6"}
    near: {"2/5 × 3/5": "6/10"}
- id: cross-multiply-to-multiply
  subject: mathematics
  grades: 3-5
  title: Cross-multiply to multiply
  belief: you multiply fractions by multiplying each top by the other bottom
  sound: Crossing over divides one fraction by the other. To multiply, numerator goes with numerator and denominator with denominator.
  reteach: Shade 1/2 of 3/4 on a grid, and find where the 3 and the 8 of 3/8 come from.
  standards: [5.NF.B.4]
  says: I flip one over, or go across in an X, and times.
  phrasings:
    - They cross multiply when they should multiply fractions straight across
    - They use the butterfly method for a product of fractions
    - They multiply fractions diagonally
  hints:
    - Does this problem need either fraction turned over?
    - Which two numbers tell you how many pieces the whole is cut into?
    - Try your way on 1/2 × 1/2. Is that half of half a pizza?
  examples:
    fires: {"2/3 × 4/5": "10/12", "1/4 × 3/7": "7/12"}
    near: {"2/3 × 4/5": "6/8"}
- id: fractions-make-smaller
  subject: mathematics
  grades: 3-5
  title: Multiplying by any fraction makes smaller
  belief: multiplying by any fraction makes a number smaller
  sound: Only a factor below 1 shrinks a positive amount. A fraction such as 3/2 is above 1, so it enlarges.
  reteach: Sort 2/3, 3/3 and 5/3 on a number line around 1, then scale the same strip by each.
  standards: [5.NF.B.5b]
  says: A fraction is only a bit of something, so I do it the way that makes the number go down.
  phrasings:
    - They think even an improper fraction shrinks what it multiplies
  hints:
    - Is the fraction more or less than one whole?
    - If you take more than one lot of something, do you have more or less of it?
    - Three halves is one and a half. Is one and a half lots of 10 more or less than 10?
  examples:
    fires: {"12 × 3/2": "8", "5/4 × 20": "16"}
    near: {"12 × 3/2": "36/24"}
