- id: same-perimeter-same-area
  subject: mathematics
  grades: 3-5
  title: The same perimeter means the same area
  belief: shapes with the same perimeter must have the same area
  sound: Perimeter measures the edge and area measures the inside. Among rectangles with one perimeter, the nearer to a square, the larger the area.
  reteach: Pin one loop of string into several rectangles on squared paper, and count the squares inside each.
  standards: [3.MD.D.8, 4.MD.A.3]
