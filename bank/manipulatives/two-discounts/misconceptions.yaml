- id: discounts-add
  subject: mathematics
  grades: 6-8
  title: Two discounts add
  belief: one percentage discount followed by another is the same as a single discount of their sum
  sound: The second discount is a percentage of the reduced price, so it takes off less than it would from the first price. Multiply the shares that are left.
  reteach: Take 50% off a $100 strip of paper by tearing it, then take 50% off what is left. Ask whether the item is now free.
  says: It is 20% off and then 30% off, so I add them and get 50% off.
  standards: [7.RP.A.3]
