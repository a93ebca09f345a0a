title: Powers and roots of decimals and fractions
grades: 6-8
explanation: >-
  A power multiplies the whole number by itself, with its sign, its zeros and all its parts. Write the multiplication
  out in full. Check a square root by multiplying your answer by itself.
practice:
  - "{1..4}.{2|3|5}²"
  - "({1..3} 1/{2|3})²"
  - "0.0{2..9}²"
  - "{2..9}0²"
  - "(−{2..5})³"
  - "({2..4}/{5|7|9})²"
  - "√({4|9|16}/{25|49|121})"
  - "√0.{04|09|16|25|36|49}"
  - "(−{2..4}/{5|7})³"
  - "√({4|9|16}/{25|49}) × {3..9}0²"
  - "(−{2..4}0)³"
  - "{1..3}.{2|3|5}² + √0.{09|16|25|49}"
check:
  - problem: "{a=1..4}.{b=2|3|5}²"
    say: A square has sides of {a}.{b} m. What is its area in square metres?
  - problem: "{a=2..9}0²"
    say: A hall has {a}0 rows of {a}0 chairs, which is {a}0² chairs. Write that without a power.
  - problem: "(−{a=2..5})³"
    say: A machine cubes any number. You put in −{a}. What number comes out?
  - problem: "({a=2..4}/{b=5|7|9})²"
    say: A square tile has sides of {a}/{b} m. Write its area in square metres as a fraction.
  - problem: "√({a=4|9|16}/{b=25|49|121})"
    say: A square has an area of {a}/{b} square metres. Write its side in metres as a fraction.
  - problem: "√0.{a=04|09|16|25|36|49}"
    say: A square has an area of 0.{a} square metres. Write its side in metres as a decimal.
