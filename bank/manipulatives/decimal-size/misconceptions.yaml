- id: longer-decimal-is-larger
  subject: mathematics
  grades: 3-5
  title: A longer decimal is larger
  belief: the decimal with more digits is the larger number
  sound: A digit's place sets its value, so compare tenths before hundredths. 0.7 is 70 hundredths, which is more than the 25 hundredths in 0.25.
  reteach: Shade 0.7 and 0.25 on two hundred squares, name both in hundredths, and mark them on one number line.
  standards: [4.NF.C.7, 5.NBT.A.3b]
