title: Multiplying fractions
grades: 3-5
explanation: >-
  Multiplying by a fraction takes that part of something, so 1/2 × 1/4 is half of a quarter. Multiply the tops and
  multiply the bottoms. A whole number is a fraction with 1 on the bottom.
practice:
  - "{1..2}/{3|5|7} × {3|5}/{8|11}"
  - "{2..6} × {2..4}/{5|7|11}"
  - "{2..4}/{n=5|7} × {2..3}/{n}"
  - "{2..3}/{5|7} × {4..9}"
  - "{30|60|90} × {5/2|5/3|3/2|6/5}"
  - "{2..3}/{5|7} × {9|11|13}/{4|8}"
check:
  - problem: "{a=3|4|6} × {b=2..4}/{c=5|7}"
    say: Each of {a} bottles holds {b}/{c} of a litre. How many litres is that in all? Give a fraction or a mixed number.
  - problem: "{a=2}/{b=3|5|7} × {c=3|5}/{d=8|11}"
    say: A rectangular mat measures {a}/{b} of a metre by {c}/{d} of a metre. What fraction of a square metre does it cover?
  - problem: "{a=2..4}/{n=5|7} × {b=2..3}/{n}"
    say: Flowers fill {b}/{n} of a garden, and {a}/{n} of that part is roses. What fraction of the garden is roses?
  - problem: "{a=30|60|90} × {b=5/2|5/3|3/2|6/5}"
    say: A copier multiplies every length by {b}. A line is {a} mm long. How many millimetres long is it on the copy?
