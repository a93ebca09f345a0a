title: Area grid
standard: 5.NBT.B.7
topics:
  - area_and_perimeter
  - dividing_decimals
  - multiplying_decimals
  - multiplying_fractions
  - powers
  - powers_of_parts
  - roots
  - triangles_and_solids
  - written_division
  - written_multiplication
examples:
  places-of-one-factor-only:
    problem: 0.3 × 0.2
    answer: "0.6"
    title: Tenths of tenths
    sentence: My students think that tenths times tenths gives tenths, so 0.3 × 0.2 is 0.6.
  multiply-matching-columns:
    problem: 23 × 14
    answer: "212"
    title: A rectangle of 23 by 14
    sentence: My students multiply tens by tens and ones by ones, and nothing else.
  power-multiplies-by-the-index:
    problem: 4^3
    answer: "12"
    title: Why it is called cubed
    sentence: My students think that a power means multiplying the base by the exponent.
  area-without-the-half:
    problem: Area of a triangle with base 8 and height 5
    answer: "40"
    title: How big is the triangle?
    sentence: My students find the area of a triangle as base times height, with no half.
