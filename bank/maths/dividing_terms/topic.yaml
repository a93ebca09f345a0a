title: Dividing terms
grades: 6-8
explanation: >-
  To divide terms, divide their numbers and then their letters. Each letter on the bottom cancels one of the same
  letter on the top, so the powers are subtracted. Anything but zero divided by itself is 1.
practice:
  - "Simplify {b=3..5}x^{6|8} ÷ x^2"
  - "Simplify {12|18|24}x^{6|8|10} ÷ ({2|3}x^2)"
  - "Simplify {12|18|24}a ÷ ({2|3|6}a)"
  - "Simplify x^{2..3} ÷ x^{5..9}"
  - "Simplify {12|16|20}y^{3..6} ÷ ({2|4}y)"
  - "Simplify ({12|18|24}x + {30|42})/{3|6}"
  - "Simplify {12|18|24}x^2 ÷ ({2|3}x^{5..8})"
check:
  - problem: "Simplify {a=12|18|24}x^{c=6|8|10} ÷ ({b=2|3}x^2)"
    say: A rectangle has an area of {a}x^{c} and a width of {b}x^2. Write its length as one term.
  - problem: "Simplify {a=12|18|24}n ÷ ({b=2|3|6}n)"
    say: "{a}n sweets are shared equally among {b}n children. How many does each child get? Give just the number."
  - problem: "Simplify x^{a=2..3} ÷ x^{b=5..9}"
    say: A fraction has x^{a} on the top and x^{b} on the bottom. Write it as simply as you can.
  - problem: "Simplify ({a=12|18|24}x + {b=30|42})/{c=3|6}"
    say: "{c} friends share {a}x + {b} beads equally. Write each share as simply as you can."
