- id: area-scales-like-length
  subject: mathematics
  grades: 6-8
  title: Doubling the sides doubles the area
  belief: multiplying a shape's sides by a number multiplies its area by that same number
  sound: Both the length and the width are multiplied, so the area is multiplied twice. Doubling the sides gives four times the area.
  reteach: Draw a 2 by 3 rectangle and a 4 by 6 one on squared paper, and cover the large one with copies of the small one.
  standards: [7.G.A.1, 4.MD.A.3]
- id: longer-shape-more-area
  subject: mathematics
  grades: 3-5
  title: The longer shape has more area
  belief: the shape with the longest side has the most area
  sound: Area depends on length and width together, so a long, thin rectangle can cover less than a short, wide one.
  reteach: Build a 1 by 10 strip and a 4 by 4 square from tiles, predict which took more, and count.
  standards: [3.MD.C.7, 3.MD.D.8]
