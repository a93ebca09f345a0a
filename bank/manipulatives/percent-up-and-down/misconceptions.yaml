- id: percent-changes-cancel
  subject: mathematics
  grades: 6-8
  title: Equal percentage changes cancel
  belief: going up and then down by the same percentage brings you back to the start
  sound: Each percentage is taken of the amount at that moment. The fall is a share of a larger amount than the rise was, so the end is below the start.
  reteach: Draw a bar for 100, add 20% of it, then cut the new bar into fifths and remove one. Compare the piece added with the piece removed.
  standards: [7.RP.A.3]
