title: Index laws with numbers
grades: 6-8
explanation: >-
  An index counts how many copies of the base are multiplied. To combine powers of one base, write the copies out and
  count how many there are in the end. You may give your answer as a power.
practice:
  - "{b=3|5|7}^{2|3} × {b}^{4|5}"
  - "{b=3|5|7}^{6|8} ÷ {b}^2"
  - "({3|5|7}^{3|4})^2"
check:
  - problem: "{b=3|5|7}^{m=2|3} × {b}^{n=4|5}"
    say: There are {b}^{m} boxes, and each holds {b}^{n} beads. How many beads are there? You may give a power.
  - problem: "{b=3|5|7}^{m=6|8} ÷ {b}^2"
    say: A farm shares {b}^{m} seeds equally among {b}^2 fields. How many does each get? You may give a power.
  - problem: "({b=3|5|7}^{m=3|4})^2"
    say: A square grid has {b}^{m} dots along each side. How many dots does it have? You may give a power.
