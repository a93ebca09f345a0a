- id: divide-bigger-by-smaller
  subject: mathematics
  grades: 6-8
  title: The bigger number is always the one divided
  belief: you always divide the bigger number by the smaller one
  sound: Order matters. A small amount can be divided by a larger number, and the result is then below 1.
  reteach: Share 2 sheets of paper among 8 people, then 8 sheets among 2, and write a division for each.
  standards: [5.NF.B.3, 5.NF.B.7]
