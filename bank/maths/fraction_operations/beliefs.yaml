- id: common-bottoms-are-added-too
  subject: mathematics
  grades: 6-8
  title: The matched bottoms are added too
  belief: after matching the bottoms you add them as well, so that 1/2 + 1/4 is 2/4 + 1/4, which is 3/8
  sound: The bottom names the size of the pieces, and that does not change when you count them. 2/4 + 1/4 is 3/4.
  reteach: Say the sum in words, as two quarters and one quarter.
  standards: [5.NF.A.1]
  says: I make the bottoms the same, and then I add across.
  phrasings:
    - They find a common denominator and then add the denominators anyway
  hints:
    - What size are the pieces once they match?
    - Do pieces change size when you put them together?
    - Are two halves of a cake a whole cake, or two quarters?
  examples:
    fires: {"3/4 + 1/6": "11/24", "7/9 − 2/9": "5/18"}
    near: {"3/4 + 1/6": "4/10"}
- id: only-one-top-is-scaled
  subject: mathematics
  grades: 6-8
  title: Only one top is changed
  belief: when both bottoms are changed, only one top has to change, so that 1/2 + 1/3 is 3/6 + 1/6
  sound: Each fraction must keep its value, so each top is multiplied by the same number as its own bottom.
  reteach: Rename each fraction on a line of its own, with fraction strips.
  standards: [5.NF.A.1]
  says: I did the times on one top, and the other one just goes over the new bottom.
  hints:
    - What was each bottom multiplied by?
    - Is each new fraction worth the same as the old one?
    - Is 1/2 the same as 1/10?
  examples:
    fires: {"3/4 + 1/6": "10/12", "2/3 + 1/5": "5/15"}
    near: {"3/4 + 1/6": "4/12"}
- id: add-tops-to-multiply
  subject: mathematics
  grades: 6-8
  title: The tops are added in a product
  belief: you multiply fractions by adding the tops and multiplying the bottoms, so that 2/3 × 4/5 is 6/15
  sound: The tops are multiplied, just as the bottoms are. 2/3 × 4/5 is 8/15.
  reteach: Shade 2/3 of 4/5 of a grid, and count the shaded rows and columns.
  standards: [5.NF.B.4]
  says: I times the bottoms, and add the tops like I usually do.
  phrasings:
    - To multiply fractions they add the numerators and multiply the denominators
    - In a product of fractions the tops get added and the bottoms timesed
    - For multiplication of fractions they sum the top numbers only
  hints:
    - Is this adding or multiplying?
    - How would you count the shaded squares in a grid?
    - Is half of a half one quarter, or two quarters?
  examples:
    fires: {"2/5 × 3/7": "5/35", "1/4 × 3/5": "4/20"}
    near: {"2/5 × 3/7": "5/12"}
- id: whole-factor-is-added-to-the-top
  subject: mathematics
  grades: 6-8
  title: A whole factor is added to the top
  belief: multiplying by a whole number adds it to the top, so that 2/7 × 3 is 5/7
  sound: 2/7 × 3 is three lots of two sevenths, which is 6/7.
  reteach: Make equal jumps along a number line marked in sevenths.
  standards: [4.NF.B.4b]
  says: The whole number goes with the top, so I add it on.
  phrasings:
    - Multiplying a fraction by an integer, they add the integer to the numerator
  hints:
    - How many lots of the fraction are there?
    - Can you write it as a repeated addition?
    - Is one lot of 1/2 equal to 2/2?
  examples:
    fires: {"3/8 × 4": "7/8", "5 × 2/9": "7/9"}
    near: {"3/8 × 4": "3/32"}
- id: divide-by-one-part-of-the-fraction
  subject: mathematics
  grades: 6-8
  title: Only one part of the divisor is used
  belief: dividing by a fraction needs only its top or only its bottom, so that 6 ÷ 2/3 is 18, 3 or 2
  sound: >-
    The bottom says how many pieces are in each whole, and the top how many make a group. 6 ÷ 2/3 is 18 ÷ 2, which is 9.
  reteach: Cut six strips into thirds, and ring the thirds in pairs.
  standards: [6.NS.A.1]
  says: I just used one of the fraction's numbers.
  hints:
    - How many small pieces are there altogether?
    - How many of those pieces make one group?
    - 2/2 is 1. What is 10 ÷ 2/2?
  examples:
    fires: {"8 ÷ 2/5": "40", "12 ÷ 3/4": "3"}
    near: {"8 ÷ 2/5": "16/5"}
- id: take-a-whole-and-keep-the-fraction
  subject: mathematics
  grades: 6-8
  title: The fraction that is taken away is kept
  belief: taking a fraction from a whole number leaves one less and that same fraction, so that 3 − 1/4 is 2 1/4
  sound: One whole is broken into four quarters. One is taken and three are left, so 3 − 1/4 is 2 3/4.
  reteach: Cut one of three paper circles into quarters, and remove one piece.
  standards: [4.NF.B.3c]
  says: I go down one, and put the fraction after it.
  hints:
    - How many pieces does one whole break into?
    - Are you counting the pieces taken, or the pieces left?
    - If you eat 1/10 of a cake, is only 1/10 left?
  examples:
    fires: {"3 − 2/5": "2 2/5", "1 − 3/8": "3/8"}
    near: {"3 − 2/5": "1/5"}
