title: Area and perimeter
grades: 3-5
explanation: >-
  Perimeter is the distance all the way round a shape, so add every side. Area is the number of unit squares that
  cover it. A rectangle's area is the squares in one row times the number of rows.
practice:
  - "Area of a rectangle {7..12} by {3..5}"
  - "Perimeter of a rectangle {7..12} by {3..5}"
  - "Area of a square with side {5..12}"
  - "Perimeter of a square with side {5..12}"
check:
  - problem: "Area of a rectangle {a=7..12} by {b=3..5}"
    say: A rectangular floor is {a} m long and {b} m wide. How many square metres of carpet cover it?
  - problem: "Perimeter of a rectangle {a=7..12} by {b=3..5}"
    say: A rectangular garden is {a} m long and {b} m wide. How many metres of fence go all the way round it?
