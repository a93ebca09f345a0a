- id: keep-the-bigger-denominator
  subject: mathematics
  grades: 3-5
  title: Keeping the bigger denominator
  belief: you add fractions by adding the tops and keeping the bigger bottom
  sound: Only pieces of one size can be counted together. A half has to become two quarters before it joins a quarter.
  reteach: Lay a 1/2 strip and a 1/4 strip end to end, and cover them with quarters to see that it takes three.
  standards: [5.NF.A.1, 5.NF.A.2]
- id: common-denominator-same-tops
  subject: mathematics
  grades: 3-5
  title: A common denominator with the tops unchanged
  belief: you change the bottoms of fractions to match, and leave the tops as they were
  sound: Cutting the pieces smaller makes more of them, so the numerator changes by the same factor as the denominator.
  reteach: Fold a strip with 1/2 shaded into sixths, and count the shaded pieces before and after.
  standards: [4.NF.A.1, 5.NF.A.1]
