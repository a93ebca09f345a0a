title: Calculating with mixed numbers
grades: 3-5
explanation: >-
  A mixed number is its wholes and its fraction together, so both must be used. If there are too few pieces to take
  away from, cut up one of the wholes. To multiply or divide, it is safest to change to improper fractions first.
practice:
  - "{4..8} 1/{n=5|7|9} − {1..2} {3..4}/{n}"
  - "{4..9} − {1..2} {1..2}/{3|5|7}"
  - "{2..4} 1/{2|3} × {2..3} {1|3}/{4|5}"
  - "{2..4} {1..2}/{3|5} + {1..3} {1|3}/{4|8}"
  - "{2..5} × {2..4} {1..2}/{3|7}"
  - "{4|6|8} 1/{3|5} ÷ 2"
  - "{5..8} 1/{2|3} − {1..3} {3|4}/5"
check:
  - problem: "{a=4..8} 1/{n=5|7|9} − {b=1..2} {c=3..4}/{n} as a mixed number"
    say: A plank is {a} 1/{n} metres long. You saw off {b} {c}/{n} metres. How many metres are left? Give a mixed number.
  - problem: "{a=2..4} 1/{b=2|3} × {c=2..3} {d=1|3}/{e=4|5} as a mixed number"
    say: A rectangular room is {a} 1/{b} metres by {c} {d}/{e} metres. What is its area in square metres? Give a mixed number if it is not whole.
  - problem: "{a=2..4} {b=1..2}/{c=3|5} + {d=1..3} {e=1|3}/{f=4|8} as a mixed number"
    say: You walk {a} {b}/{c} km and then {d} {e}/{f} km. How many kilometres is that in all? Give a mixed number.
  - problem: "{a=2..5} × {b=2..4} {c=1..2}/7 as a mixed number"
    say: Each of {a} sacks weighs {b} {c}/7 kg. How many kilograms is that in all? Give a mixed number.
