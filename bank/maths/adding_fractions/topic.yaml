title: Adding and subtracting fractions
grades: 3-5
explanation: >-
  The bottom of a fraction says how big its pieces are, and the top counts them. Pieces can be added or taken away
  only when they are the same size, so first make the bottoms match.
practice:
  - "{1..2}/{3|5|7} + {1|3}/{4|8}"
  - "{1..3}/{n=7|9|11} + {2..3}/{n}"
  - "{5|7}/8 − {1|2}/{4|5}"
  - "{1|5}/{6|12} + {1|3}/{4|8}"
  - "{2..6} {+|−} {1..2}/{3|5|7}"
check:
  - problem: "{a=1..2}/{b=3|5} + {c=1|3}/{d=4|8}"
    say: One jug holds {a}/{b} of a litre and another holds {c}/{d} of a litre. How many litres is that altogether? Give a fraction.
  - problem: "{a=5|7}/{b=8|9} − {c=1}/{d=2|4|5}"
    say: A ribbon is {a}/{b} of a metre long. You cut off {c}/{d} of a metre. What fraction of a metre is left?
  - problem: "{a=1..3}/{n=7|11} + {b=3}/{n}"
    say: You paint {a}/{n} of a fence before lunch and {b}/{n} of it after lunch. What fraction of the fence have you painted?
  - problem: "{a=2..6} − {b=1..2}/{c=3|5|7}"
    say: A bag holds {a} kg of flour. You use {b}/{c} of a kilogram. How many kilograms are left? Give a fraction or a mixed number.
