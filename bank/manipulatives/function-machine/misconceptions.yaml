- id: doubling-input-doubles-output
  subject: mathematics
  grades: 6-8
  title: Doubling the input doubles the output
  belief: doubling the input of any rule doubles its output
  sound: In a rule such as 2x + 3, only the multiplied part doubles. The 3 is added once whatever the input, so the output is not proportional to the input.
  reteach: Build the outputs of 2x + 3 for 4 and for 8 from cubes, with the added 3 in its own colour, then repeat with the rule 2x.
  standards: [7.RP.A.2a, 8.F.A.1]
