- id: shorter-decimal-is-larger
  subject: mathematics
  grades: 3-5
  title: The shorter decimal is larger
  belief: the decimal with fewer digits is the larger number, because tenths are bigger than hundredths
  sound: A tenth is bigger than a hundredth, but how many there are matters too. 0.75 is seven tenths and more, so it beats 0.4.
  reteach: Shade 0.4 and 0.75 on hundred squares, and count the full columns in each.
  standards: [4.NF.C.7, 5.NBT.A.3b]
- id: decimal-zeros-do-nothing
  subject: mathematics
  grades: 3-5
  title: Zeros after the point do nothing
  belief: any zero after the decimal point can be left out, so that 0.05 is 0.5
  sound: A zero at the end changes nothing, but one before another digit holds a place and makes that digit worth a tenth as much.
  reteach: Build 0.5, 0.50 and 0.05 with place-value blocks, and ask which is the odd one out.
  standards: [4.NF.C.6, 5.NBT.A.1, 5.NBT.A.3b]
