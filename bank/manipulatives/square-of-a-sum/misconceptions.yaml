- id: square-distributes-over-sum
  subject: mathematics
  grades: 9-12
  title: Squaring a sum squares each term
  belief: the square of a sum is the sum of the squares, so that (a + b)² is a² + b²
  sound: A square of side a + b holds a², b² and two rectangles of area ab, so (a + b)² = a² + 2ab + b².
  reteach: Cut a square of side 5 + 3 into four pieces, take away the two squares, and ask what is left.
  standards: [HSA-APR.A.1, HSA-APR.C.4]
