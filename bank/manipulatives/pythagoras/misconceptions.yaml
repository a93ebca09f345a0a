- id: hypotenuse-is-sum-of-legs
  subject: mathematics
  grades: 6-8
  title: The hypotenuse is the sum of the legs
  belief: the hypotenuse is as long as the two legs added together
  sound: The squares on the legs add up to the square on the hypotenuse. The hypotenuse itself is a short cut, so it is always shorter than the two legs together.
  reteach: Cut straws to fit a triangle with legs of 6 and 8, lay the legs end to end beside the hypotenuse, then count the squares on all three sides.
  standards: [8.G.B.7]
