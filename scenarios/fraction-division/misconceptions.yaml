- id: flip-the-first-number
  subject: mathematics
  grades: 6-8
  title: Flipping the wrong number
  belief: to divide by a fraction, you turn the first number upside down and multiply
  sound: Dividing by 1/4 asks how many quarters fit. Four fit in each whole, so it is the divisor that is inverted.
  reteach: Count the quarters in 3 strips, and hold the 12 against the 1/12 that flipping the 3 gives.
  standards: [5.NF.B.7, 6.NS.A.1]
- id: divide-bigger-by-smaller
  subject: mathematics
  grades: 6-8
  title: The bigger number is always the one divided
  belief: you always divide the bigger number by the smaller one
  sound: Order matters. A small amount can be divided by a larger number, and the result is then below 1.
  reteach: Share 2 sheets of paper among 8 people, then 8 sheets among 2, and write a division for each.
  standards: [5.NF.B.3, 5.NF.B.7]
