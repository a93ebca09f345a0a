- id: distribute-to-first-term-only
  subject: mathematics
  grades: 6-8
  title: Only the first term in a bracket is multiplied
  belief: the number outside a bracket multiplies only the first term, so that 3(x + 2) is 3x + 2
  sound: The number outside multiplies every term inside. Three rows of x + 2 hold three x tiles and six ones, so 3(x + 2) = 3x + 6.
  reteach: Build three rows of x + 2 from algebra tiles, then take out 3x + 2 and count what is left behind.
  standards: [6.EE.A.3, 7.EE.A.1]
