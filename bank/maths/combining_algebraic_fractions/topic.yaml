title: Calculating with algebraic fractions
grades: 9-12
explanation: >-
  Fractions with letters follow the same rules as fractions with numbers. To add or subtract, first make the bottoms
  match, multiplying each top by whatever its bottom is multiplied by. To multiply, multiply the tops and the bottoms;
  to divide, turn the second fraction over and multiply.
practice:
  - "Simplify x/{2|4} + x/{3|5|7}"
  - "Simplify {2..5}/x + {3..7}/y"
  - "Simplify (x + {5..9})/{2|4} − (x + {1..4})/{3|5}"
  - "Simplify x/{2..5} + {2..7}"
  - "Simplify (x/{2..5}) × (y/{3..7})"
  - "Simplify (x/{2|4}) ÷ (y/{3|5|7})"
  - "Simplify {2|4} × (x/{3|5|7})"
  - "Simplify (x/{2|4}) × (y/{3|5}) + {2..5}"
  - "Simplify (x/{2|4}) ÷ (y/{3|5|7}) + {2..5}"
  - "Simplify {2|4} × (x/{3|5|7}) − (x + {1|3})/2"
  - "Simplify {2|4} × (x/{3|5}) ÷ (y/7)"
check:
  - problem: "Simplify (x + {a=5..9})/{b=2..2} − (x + {c=1..4})/{d=3|5}"
    say: A jug holds (x + {a})/{b} litres, and you pour out (x + {c})/{d} litres. Write the number of litres left as one fraction. Leave out the unit.
  - problem: "Simplify x/{a=2..5} + {b=2..7}"
    say: You walk x/{a} km and then {b} km more. Write the total number of km as one fraction. Leave out the unit.
  - problem: "Simplify (x/{a=2..5}) × (y/{b=3..7})"
    say: A rectangle is x/{a} long and y/{b} wide. Write its area as one fraction.
  - problem: "Simplify (x/{a=2|4}) ÷ (y/{b=3|5|7})"
    say: A rectangle has an area of x/{a} and a width of y/{b}. Write its length as one fraction.
  - problem: "Simplify {a=2|4} × (x/{b=3|5|7})"
    say: Each of {a} bags weighs x/{b} kg. Write their total weight in kg as one fraction. Leave out the unit.
