- id: doubling-sides-doubles-area
  subject: mathematics
  grades: 6-8
  title: Doubling the sides doubles the area
  belief: doubling every side of a shape doubles its area
  sound: A shape grows in two directions at once, so multiplying its lengths by k multiplies its area by k × k.
  reteach: Draw a rectangle with sides twice and then three times those of a sticky note, and count the notes that cover each.
  standards: [7.G.A.1]
