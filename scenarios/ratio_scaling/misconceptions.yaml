- id: scaling-is-doubling
  subject: mathematics
  grades: 6-8
  title: Scaling up means doubling
  belief: a bigger batch is made by doubling and a smaller one by halving, whatever the amounts
  sound: The scale factor comes from the amounts, and can be 3, 1.5 or any other positive number.
  reteach: Scale one recipe for 4 people to 8, 12 and 6, and ask each time how many batches that is before finding any ingredient.
  standards: [6.RP.A.3, 6.RP.A.3a]
- id: build-up-then-add
  subject: mathematics
  grades: 6-8
  title: Whole batches scale, and the leftover is added
  belief: you repeat whole batches of a ratio, and then add any leftover equally to both parts
  sound: A leftover is part of a batch, so it brings the same fraction of the other quantity with it.
  reteach: Build 4:6 up to 8:12 on a double number line, then mark half a batch, 2:3, and compare 10:15 with 10:14.
  standards: [6.RP.A.3a, 7.RP.A.2]
