title: The difference of two squares
grades: 9-12
explanation: >-
  One square take away another can be written as two brackets. Both hold the square roots of the two terms, one
  bracket with a plus and one with a minus. Two squares that are added do not split like this, though they may have a
  common factor.
practice:
  - "Factorise x² − {16|36|64|100}"
  - "Factorise {4|16}x² − {9|25|49}"
  - "Factorise {9|25}y² − {16|64}"
  - "Factorise {36|64|100} − a²"
  - "Factorise 2x² + {18|32|50}"
check:
  - problem: "Factorise 3x² + {a=12|27|48}"
    say: A floor has an area of 3x² + {a}. Write that as a product, factorised as far as it will go.
  - problem: "Factorise x² − {a=16|36|64|100}"
    say: A square of area {a} is cut from a square of area x². Write the area that is left as two brackets multiplied together.
  - problem: "Factorise {a=9|25}y² − {b=16|64}"
    say: A lawn of area {a}y² has a pond of area {b} dug in it. Write the area of grass that is left as two brackets multiplied together.
  - problem: "Factorise {a=36|64|100} − n²"
    say: A square of area n² is cut from a sheet of area {a}. Write the area that is left as two brackets multiplied together.
