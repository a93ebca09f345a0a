title: Powers of terms
grades: 6-8
explanation: >-
  A power outside a bracket says how many copies of the whole bracket are multiplied together, number and all. Each
  time the power drops by one you divide by one copy. So a power of 0 gives 1, and a negative power gives one over the
  positive power.
practice:
  - "Simplify ({3..5}x^{3..5})^2"
  - "Simplify ({2..4}a^{2|4|5})^3"
  - "Simplify (y^{3..6})^{2..4}"
  - "Simplify {2..9}x^0"
  - "Simplify x^(−{2..6})"
check:
  - problem: "Simplify ({a=3..9}x^{b=3..5})^2"
    say: A square has sides of {a}x^{b}. Write its area as one term, without brackets.
  - problem: "Simplify ({a=2..4}y^{b=2|4|5})^3"
    say: A cube has edges of {a}y^{b}. Write its volume as one term, without brackets.
  - problem: "Simplify {a=2..9}n^0"
    say: The letter n is not zero. Write {a} times n^0 as simply as you can.
  - problem: "Simplify x^(−{a=2..6})"
    say: Write x to the power −{a} without using a negative power.
