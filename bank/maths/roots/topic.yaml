title: Roots of numbers
grades: 6-8
explanation: >-
  A square root undoes squaring: it is the number, not below zero, that you multiply by itself to get the number under
  the sign. A cube root undoes cubing. Work out everything under the sign first, and check by multiplying back.
practice:
  - "√{16|36|64|144|196}"
  - "∛{27|64|216|729}"
  - "√({a=9|36|81} + {a*16/9})"
  - "√{18|32|50|72}"
  - "√({4|9|16}/{25|49})"
check:
  - problem: "√{a=16|36|64|144}"
    say: A square patio has an area of {a} square metres. How many metres long is each side?
  - problem: "∛{a=64|729}"
    say: A cube is built from {a} small cubes. How many small cubes are along each edge? Give just the number.
  - problem: "√({a=9|36|81} + {b=a*16/9})"
    say: Two squares, of {a} and {b} tiles, are rebuilt as one big square. How many tiles are along its side? Give just the number.
  - problem: "√{a=18|32|50|72}"
    say: A square has an area of {a} square metres. Write its side in metres exactly, as a whole number times a square root.
