title: Triangles, trapeziums and cuboids
grades: 6-8
explanation: >-
  A triangle's area is half its base times its height, and a trapezium's is the mean of its parallel sides times its
  height. A cuboid's volume is the cubes in one layer times the number of layers. In a right triangle, the squares of
  the two legs add up to the square of the hypotenuse.
practice:
  - "Area of a triangle with base {6|8|10|12} and height {5|7|9}"
  - "Area of a trapezium with parallel sides {3|5} and {7|9|11} and height {4|6}"
  - "Volume of a cuboid {2..4} by {5..6} by {7..9}"
  - "Hypotenuse with legs {a=6|9|12|15} and {a*4/3}"
check:
  - problem: "Area of a triangle with base {a=6|8|10} and height {b=5|7|9}"
    say: A triangular sail has a base of {a} m and a height of {b} m. What is its area in square metres?
  - problem: "Area of a trapezium with parallel sides {a=3|5} and {b=7|9|11} and height {c=4|6}"
    say: A lawn is a trapezium. Its parallel sides are {a} m and {b} m long, and {c} m apart. What is its area in square metres?
  - problem: "Volume of a cuboid {a=2..4} by {b=5..6} by {c=7..9}"
    say: A box is {a} cm by {b} cm by {c} cm inside. How many centimetre cubes fill it? Give just the number.
  - problem: "Hypotenuse with legs {a=6|9|12|15} and {b=a*4/3}"
    say: You walk {a} m east and then {b} m north. How many metres are you from the start, in a straight line?
