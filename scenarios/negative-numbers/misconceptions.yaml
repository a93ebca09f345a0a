- id: two-negatives-make-positive
  subject: mathematics
  grades: 6-8
  title: Two negatives always make a positive
  belief: two minus signs make a positive in any calculation, so that −3 + (−5) is 8
  sound: That saying is about multiplying, dividing, and subtracting a negative. Going down from below zero only takes you lower.
  reteach: Act out owing 3 and then owing 5 more on a number line, and ask where the money for +8 would come from.
  standards: [7.NS.A.1]
- id: subtracting-makes-smaller
  subject: mathematics
  grades: 6-8
  title: Subtracting always makes smaller
  belief: subtracting always makes a number smaller, so that 5 − (−3) is 2
  sound: Subtracting a number is adding its opposite. Taking away a debt of 3 leaves you 3 better off.
  reteach: Continue the pattern 5 − 2, 5 − 1, 5 − 0, 5 − (−1), then remove negative counters from a pile worth 5.
  standards: [7.NS.A.1c]
