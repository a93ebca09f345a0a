- id: adding-keeps-fraction-equal
  subject: mathematics
  grades: 3-5
  title: Adding the same to top and bottom keeps a fraction equal
  belief: adding the same number to the top and the bottom of a fraction keeps its value
  sound: Multiplying top and bottom by the same number cuts the same amount into smaller parts. Adding the same positive number to both moves the fraction towards 1.
  reteach: Fold a strip that shows 2/3 into sixths and count the shaded parts, then lay it beside an equal strip that shows 4/5.
  standards: [4.NF.A.1]
