- id: fractions-make-smaller
  subject: mathematics
  grades: 3-5
  title: Multiplying by any fraction makes smaller
  belief: multiplying by any fraction makes a number smaller
  sound: Only a factor below 1 shrinks a positive amount. A fraction such as 3/2 is above 1, so it enlarges.
  reteach: Sort 2/3, 3/3 and 5/3 on a number line around 1, then scale the same strip by each.
  standards: [5.NF.B.5b]
- id: multiply-top-and-bottom
  subject: mathematics
  grades: 3-5
  title: A whole number multiplies top and bottom
  belief: a whole number multiplies both the top and the bottom of a fraction
  sound: Multiplying by a whole number changes how many pieces there are, and not their size.
  reteach: Lay out three copies of 2/5 with strips, and set the result beside 6/15 to see that 6/15 is only one copy.
  standards: [4.NF.B.4]
