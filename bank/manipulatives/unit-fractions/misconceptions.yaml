- id: bigger-denominator-bigger-fraction
  subject: mathematics
  grades: 3-5
  title: A bigger denominator makes a bigger fraction
  belief: a bigger denominator makes a bigger fraction
  sound: The denominator counts the equal parts in one whole. The more parts the same whole is cut into, the smaller each part is.
  reteach: Fold equal paper circles into 2, 4 and 8 parts, and lay one part of each on top of the others.
  standards: [3.NF.A.1, 3.NF.A.3d]
