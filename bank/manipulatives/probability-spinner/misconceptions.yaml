- id: few-trials-match-probability
  subject: mathematics
  grades: 6-8
  title: A few trials will match the probability
  belief: the results of a few trials will match the probability exactly
  sound: A probability describes the long run. The share of wins varies widely over a few trials, and tends to lie close to the probability over many.
  reteach: Have each pair spin ten times, put every result on the board, then pool the spins of the whole class and compare the shares.
  standards: [7.SP.C.6]
