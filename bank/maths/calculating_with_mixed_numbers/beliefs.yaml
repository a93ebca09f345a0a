- id: smaller-fraction-from-larger
  subject: mathematics
  grades: 3-5
  title: The smaller fraction comes off the larger
  belief: when subtracting mixed numbers, you take the smaller fraction from the larger, whichever comes first
  sound: All of the second number is taken from the first. When the first has too few parts, one of its wholes is exchanged for parts.
  reteach: Take 3/4 from 2 1/4 with fraction circles, cutting up a whole to do it.
  standards: [4.NF.B.3c, 5.NF.A.1]
  says: There aren't enough pieces to take away, so I do the fractions the other way round.
  phrasings:
    - Subtracting mixed numbers, they swap the fraction parts to avoid borrowing
    - They won't regroup a whole when they subtract mixed numbers
    - In mixed number subtraction they reverse the fractions if the first is too small
  hints:
    - Which fraction is being taken away?
    - Where could you get more pieces, if there are too few?
    - Try your way on 3 − 1 1/2, then act it out with apples. Do you get the same?
  examples:
    fires: {"5 1/7 - 2 3/7": "3 2/7", "7 - 2 1/3": "5 1/3"}
    near: {"5 1/7 - 2 3/7": "3 5/7"}
- id: borrow-ten-pieces
  subject: mathematics
  grades: 3-5
  title: A borrowed whole is ten pieces
  belief: a whole that you borrow always gives ten more pieces
  sound: A whole is worth as many parts as the denominator says. It is ten only for tenths.
  reteach: Exchange one circle for quarters and another for sixths, and count each.
  standards: [4.NF.B.3c, 5.NF.A.1]
  says: I borrow one and put a little 1 in front of the top, like in column subtraction.
  hints:
    - How many of these pieces make one whole?
    - Is your number still the same amount after you borrow?
    - Cut one paper circle into quarters. Do you get ten of them?
  examples:
    fires: {"5 1/7 - 2 3/7": "2 8/7", "4 1/5 - 1 2/5": "2 9/5"}
    near: {"5 1/7 - 2 3/7": "3 2/7"}
- id: borrow-and-keep-the-whole
  subject: mathematics
  grades: 3-5
  title: Borrowing leaves the wholes as they were
  belief: you can cut a whole into pieces and still have the same number of wholes
  sound: The whole that is exchanged for parts is no longer among the wholes, so their number goes down by one.
  reteach: Start with 3 circles, cut one into quarters, and count the uncut circles.
  standards: [4.NF.B.3c, 5.NF.A.1]
  says: I add a whole's worth of pieces to the top, and then take the wholes away as they are.
  hints:
    - Where did your extra pieces come from?
    - If you add your answer to what was taken away, do you get back to the start?
    - You have 3 apples and cut one into halves. How many uncut apples are there now?
  examples:
    fires: {"5 1/7 - 2 3/7": "3 5/7", "7 - 2 1/3": "5 2/3"}
    near: {"5 1/7 - 2 3/7": "3 2/7"}
- id: mixed-numbers-column-by-column
  subject: mathematics
  grades: 3-5
  title: Wholes, tops and bottoms separately
  belief: you add or subtract mixed numbers by doing the wholes, the tops and the bottoms separately
  sound: The wholes can be combined separately, but the fractions need a common denominator, which is then kept.
  reteach: Put 1 1/2 and 1 1/2 together with circles, and compare them with 2 2/4.
  standards: [4.NF.B.3c, 5.NF.A.1]
  says: I do the big numbers, then the tops, then the bottoms.
  phrasings:
    - Adding mixed numbers, they add whole numbers, numerators and denominators separately
  hints:
    - Are the pieces in the two fractions the same size?
    - Does the bottom of a fraction count the pieces that you have, or name their size?
    - Try your way on 1 1/2 + 1 1/2, then draw it. Do you get the same?
  examples:
    fires: {"2 1/3 + 1 1/4": "3 2/7", "5 3/4 - 2 1/9": "3 2/5"}
    near: {"2 1/3 + 1 1/4": "3 2/12"}
- id: wholes-with-wholes-parts-with-parts
  subject: mathematics
  grades: 3-5
  title: Wholes with wholes and fractions with fractions
  belief: you multiply or divide mixed numbers by doing the wholes and the fractions separately
  sound: Each part of one factor multiplies each part of the other. Changing to improper fractions first takes care of that, and works for dividing too.
  reteach: Draw a 2 1/2 by 2 1/2 square, and find the two strips that 4 1/4 leaves out.
  standards: [5.NF.B.4, 5.NF.B.6]
  says: I do the whole numbers together, then the fractions together.
  phrasings:
    - They multiply mixed numbers by multiplying the whole numbers and then the fractions
    - They don't convert mixed numbers to improper fractions before multiplying or dividing
    - Whole times whole and fraction times fraction is their method
  hints:
    - Has each whole number met the other number's fraction?
    - What would the numbers be as improper fractions?
    - Draw a square with sides of 1 1/2. Does your way count all four of its parts?
  examples:
    fires: {"2 1/2 × 3 1/4": "6 1/8", "1 2/3 × 2 1/5": "2 2/15"}
    near: {"2 1/2 × 3 1/4": "5 3/4"}
- id: scale-one-part-of-a-mixed-number
  subject: mathematics
  grades: 3-5
  title: Only one part of a mixed number is scaled
  belief: when you multiply or divide a mixed number, only one of its two parts changes
  sound: A mixed number is a sum, so both its whole part and its fraction are multiplied or divided.
  reteach: Set out three lots of 2 1/4 circles, and count the wholes and the quarters.
  standards: [5.NF.B.4, 5.NF.B.6]
  says: I work on one bit of the mixed number and copy the other bit down.
  phrasings:
    - Multiplying a mixed number by an integer, they multiply only the whole number part
  hints:
    - Did both the wholes and the fraction change?
    - What would the mixed number be as an improper fraction?
    - Try your way on 2 × 1 1/2. Is it the same as 1 1/2 + 1 1/2?
  examples:
    fires: {"3 × 2 1/4": "6 1/4", "6 1/3 ÷ 2": "3 1/3"}
    near: {"3 × 2 1/4": "5 1/4"}
