- id: fractions-make-smaller
  subject: mathematics
  grades: 3-5
  title: Multiplying by any fraction makes smaller
  belief: multiplying by any fraction makes a number smaller
  sound: Only a factor below 1 shrinks a positive amount. A fraction such as 3/2 is above 1, so it enlarges.
  reteach: Sort 2/3, 3/3 and 5/3 on a number line around 1, then scale the same strip by each.
  standards: [5.NF.B.5b]
