- id: mean-is-the-middle-value
  subject: mathematics
  grades: 6-8
  title: The mean is the middle value
  belief: the mean is always the middle value of the data
  sound: The middle value is the median. The mean is the balance point, where the distances above and below have equal totals, so an outlier pulls it away from the median.
  reteach: Balance five coins on a ruler, slide the last one outwards, and compare the new balance point with the middle coin.
  standards: [6.SP.B.5c, 6.SP.B.5d]
