- id: ratio-by-adding
  subject: mathematics
  grades: 6-8
  title: Adding the same to both parts keeps a ratio
  belief: adding the same amount to both parts keeps a ratio the same
  sound: Equivalent ratios come from multiplying both parts by the same number. Adding the same amount keeps their difference, and changes the ratio unless the parts are equal.
  reteach: Repeat a batch of 2 cups of blue to 3 cups of white along a double number line, and compare 6 to 9 with 6 to 7.
  standards: [6.RP.A.3, 6.RP.A.3a, 7.RP.A.2]
