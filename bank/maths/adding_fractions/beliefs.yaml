- id: add-tops-and-bottoms
  subject: mathematics
  grades: 3-5
  title: Add the tops and add the bottoms
  belief: you add fractions by adding the tops and adding the bottoms
  sound: The denominator names the size of the parts. Cut both fractions into parts of one size, then add the numbers of parts.
  reteach: Lay 1/2 and 1/3 end to end beside 2/5, which is shorter than the half alone, then cut both strips into sixths.
  standards: [4.NF.B.3a, 5.NF.A.1, 5.NF.A.2]
  says: I put the tops together, and then I put the bottoms together.
  hints:
    - Is your answer the size that you would expect? Picture the two amounts first.
    - What does the bottom of a fraction tell you about its pieces?
    - Try your way on a half and a half. Is that what two halves of a pizza make?
  examples:
    fires: {"1/2 + 1/3": "2/5", "5/8 - 1/3": "4/5"}
    near: {"1/2 + 1/3": "2/3"}
