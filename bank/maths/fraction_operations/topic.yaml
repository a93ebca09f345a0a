title: Choosing the method for fractions
grades: 6-8
explanation: >-
  To add or subtract, make the pieces the same size and then count them. To multiply, multiply the tops and multiply the
  bottoms. To divide by a fraction, multiply by its bottom and divide by its top.
practice:
  - "{1|3}/4 + {1|5}/6"
  - "{2..4}/5 + {1|2}/3"
  - "{7|8}/9 − {1|2}/5"
  - "{2..4}/5 × {3..6}/7"
  - "{2..5}/7 × {3..6}"
  - "{4|8|10|14} ÷ 2/{3|5|7}"
  - "{3..9} − {1|2}/{5|7|9}"
  - "{2..5}/7 × {3..6} + 1/{2|3}"
  - "{3..9} − {1|2}/5 × {1|2}/3"
  - "{4|8|10} ÷ 2/{3|7} − {1|2}/5"
check:
  - problem: "{a=2..4}/5 + {b=1|2}/3"
    say: You walk {a}/5 km, and then {b}/3 km. Write how many kilometres you walk as a fraction.
  - problem: "{a=2..4}/5 × {b=3..6}/7"
    say: A rug is {a}/5 m long and {b}/7 m wide. Write its area in square metres as a fraction.
  - problem: "{a=2..5}/7 × {b=3..6}"
    say: Each of {b} jars holds {a}/7 kg. Write how many kilograms they hold together as a fraction.
  - problem: "{a=4|8|10|14} ÷ 2/{b=3|5|7}"
    say: How many pieces of 2/{b} m can you cut from {a} m of ribbon?
  - problem: "{a=3..9} − {b=1|2}/{c=5|7|9}"
    say: You have {a} pizzas, and eat {b}/{c} of one. Write how many are left as a mixed number.
