- id: dividing-makes-smaller
  subject: mathematics
  grades: 6-8
  title: Dividing always makes smaller
  belief: dividing always makes a number smaller
  sound: Dividing asks how many of the divisor fit, so a positive divisor below 1 gives a quotient larger than the amount.
  reteach: Cut the same ribbon into pieces of 2, 1, 1/2 and 1/4, and count the pieces each time before writing the division.
  standards: [5.NF.B.7, 6.NS.A.1]
- id: multiplying-makes-bigger
  subject: mathematics
  grades: 3-5
  title: Multiplying always makes bigger
  belief: multiplying always makes a number bigger
  sound: Multiplying scales. A factor above 1 enlarges a positive amount, and a factor between 0 and 1 shrinks it.
  reteach: Scale one strip by 2, 1 1/2, 1, 3/4 and 1/2, and have students predict longer or shorter before each.
  standards: [5.NF.B.5b]
