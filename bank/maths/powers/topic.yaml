title: Powers of numbers
grades: 6-8
explanation: >-
  The small raised number is the exponent, or index. It says how many copies of the base to multiply together, so 10^4
  is 10 × 10 × 10 × 10.
practice:
  - "{3..9}^2"
  - "{3..6}^3"
  - "{2|3}^{4|5}"
  - "({2|3}/{5|7})^2"
  - "{20|30|40}^{2|3}"
  - "-{3..9}^2"
  - "(-{3..9})^2"
check:
  - problem: "(-{a=3..9})^2"
    say: Work out y² when y = −{a}.
  - problem: "-{a=3..9}^2"
    say: Work out −x² when x = {a}.
  - problem: "{a=4..9}^2"
    say: A square has rows of {a} tiles, so it has {a}² tiles. How many tiles is that? Give just the number.
  - problem: "{a=20|30|40}^3"
    say: A cube with edges of {a} cm has a volume of {a}³ cubic centimetres. Write that as an ordinary number.
  - problem: "({a=2|3}/{b=5|7})^2"
    say: A square mat has sides of {a}/{b} of a metre, so its area is ({a}/{b})² square metres. What fraction is that?
