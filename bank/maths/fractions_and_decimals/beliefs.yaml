- id: top-goes-after-the-point
  subject: mathematics
  grades: 3-5
  title: The top goes after the point
  belief: you make a decimal by writing the top of the fraction after the point
  sound: The first place after the point counts tenths. Rename the fraction in tenths or hundredths first, or divide the numerator by the denominator.
  reteach: Mark 3/5 and 0.3 on one number line, and see which is past the half.
  standards: [4.NF.C.6, 7.NS.A.2d]
  says: I write nought point, and then the top number.
  phrasings:
    - To make a decimal they write nought point and then the numerator
    - They ignore the denominator when changing a fraction to a decimal
    - Every fraction is converted as if it were tenths
  hints:
    - What size of piece does the first place after the point count?
    - Have you used the bottom of the fraction?
    - Try your way on 1/2 and on 1/10. Should they give the same decimal?
  examples:
    fires: {"3/8 as a decimal": "0.3", "2 1/4 as a decimal": "2.1"}
    near: {"3/8 as a decimal": "0.8"}
- id: bottom-goes-after-the-point
  subject: mathematics
  grades: 3-5
  title: The bottom goes after the point
  belief: the digits after the point are the bottom of the fraction
  sound: The digits after the point count tenths, hundredths and so on. The denominator comes from the place, not from the digits.
  reteach: Shade 1/4 and 0.4 of two hundred squares, and count each.
  standards: [4.NF.C.6, 7.NS.A.2d]
  says: The number on the bottom is the number after the point.
  phrasings:
    - To make a decimal they write nought point and then the denominator
    - They think a quarter is point four
    - They ignore the numerator when changing a fraction to a decimal
  hints:
    - Do the digits after a point count pieces, or name their size?
    - Is each of your two numbers more or less than a half?
    - Try your way on 1/2. Do two lots of your decimal make one whole?
  examples:
    fires: {"1/8 as a decimal": "0.8", "0.7 as a fraction": "1/7"}
    near: {"1/8 as a decimal": "1.8"}
- id: fraction-bar-is-a-point
  subject: mathematics
  grades: 3-5
  title: The fraction bar is a decimal point
  belief: the line in a fraction does the same job as a decimal point
  sound: The fraction bar means divide. A decimal point separates wholes from parts of a whole.
  reteach: Mark 1/2 and 1.2 on one number line.
  standards: [4.NF.C.6, 5.NF.B.3]
  says: I swap the line for a point.
  phrasings:
    - They replace the fraction bar with a decimal point
    - They write a fraction as numerator point denominator
    - They think that the line in a fraction and the decimal point mean the same
  hints:
    - Is the fraction more or less than one whole, and what about the decimal?
    - Which operation does the line in a fraction stand for?
    - Find 1/2 and 1.2 on a ruler. Are they in the same place?
  examples:
    fires: {"3/8 as a decimal": "3.8", "2.7 as a fraction": "2/7"}
    near: {"3/8 as a decimal": "0.38"}
- id: both-numbers-go-after-the-point
  subject: mathematics
  grades: 3-5
  title: Top and bottom both go after the point
  belief: a fraction's decimal is its top and its bottom written after the point
  sound: A fraction is one number, the numerator divided by the denominator. Its decimal need not share any of its digits.
  reteach: Shade 3/4 and 0.34 of two hundred squares, and count each.
  standards: [4.NF.C.6, 7.NS.A.2d]
  says: The digits after the point are the top and then the bottom.
  phrasings:
    - They write both the numerator and the denominator after the decimal point
  hints:
    - Is the fraction more or less than a half, and what about the decimal?
    - How many hundredths would be the same amount?
    - Try your way on 1/2. Do two lots of your decimal make one whole?
  examples:
    fires: {"3/8 as a decimal": "0.38", "0.45 as a fraction": "4/5"}
    near: {"3/8 as a decimal": "3.8"}
- id: divide-the-bottom-by-the-top
  subject: mathematics
  grades: 3-5
  title: The bottom is divided by the top
  belief: a fraction means its bottom divided by its top
  sound: A fraction is its numerator divided by its denominator, even when the numerator is the smaller.
  reteach: Share 1 pizza among 4 people and then 4 pizzas with 1 person, writing each as a fraction.
  standards: [5.NF.B.3, 7.NS.A.2d]
  says: I see how many times the top goes into the bottom.
  phrasings:
    - They divide the denominator by the numerator to get a decimal
    - Changing a fraction to a decimal, they do the division upside down
    - They read a fraction as bottom divided by top
  hints:
    - Is the fraction more or less than one whole?
    - Which number is being shared out?
    - Try your way on 1/2. Is your answer less than one whole?
  examples:
    fires: {"2/5 as a decimal": "2.5", "1/8 as a decimal": "8"}
    near: {"2/5 as a decimal": "0.2"}
- id: one-bottom-for-every-decimal
  subject: mathematics
  grades: 3-5
  title: Every decimal goes over the same bottom
  belief: a decimal's digits go over 10 or 100, however many places it has
  sound: "The last place names the parts: one place is tenths, two is hundredths and three is thousandths."
  reteach: Shade 0.6 and 0.06 of two hundred squares, and write a fraction for each.
  standards: [4.NF.C.6, 5.NBT.A.3a]
  says: I put the digits over ten, or over a hundred, without counting the places.
  phrasings:
    - Changing a decimal to a fraction, they use the wrong power of ten as the denominator
  hints:
    - What is the last digit's place called?
    - How many digits come after the point?
    - Try your way on 0.1 and on 0.01. Should they give the same fraction?
  examples:
    fires: {"0.7 as a fraction": "7/100", "0.03 as a fraction": "3/10"}
    near: {"0.7 as a fraction": "1/7"}
