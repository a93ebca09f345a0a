- id: constant-is-x-over-y
  subject: mathematics
  grades: 6-8
  title: The constant of proportionality is x over y
  belief: the constant of proportionality in a table is x divided by y
  sound: In y = kx, k is the amount of y for one x, so k is y ÷ x. Multiplying any x in the table by k must give its y.
  reteach: Add a row for x = 1 to the table and ask what its y is. Then test both y ÷ x and x ÷ y by multiplying each x by them.
  says: I divide the first column by the second to get k.
  standards: [7.RP.A.2b]
