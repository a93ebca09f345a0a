title: Simplifying products of terms
grades: 9-12
explanation: >-
  In a product, the numbers are multiplied and the indices of a letter are added. A power on a bracket multiplies all of
  the bracket by itself. Multiplying comes before adding, so a number in front of a bracket belongs to the bracket.
practice:
  - "Simplify {3..6}x^{3..5} × {4..7}x^{2|4}"
  - "Simplify {3..9}a × {4..7}b"
  - "Simplify ({3..9}y)²"
  - "Simplify ({3..5}x^{3..5})²"
  - "Expand ({3..5}x + {2..7})²"
  - "Expand and simplify {2..9} + {2..6}(x + {2..7})"
  - "Expand (x + {2..5})(x − {6..9})"
  - "Expand ({3..5}x + {2..5})({3..5}x − {6..9})"
  - "Expand ({3..5}x² + {2..5})²"
  - "Expand ({3..5}x³ + {2..5})({3..5}x² − {6..9})"
check:
  - problem: "Simplify {a=3..6}x^{b=3..5} × {c=4..7}x^{d=2|4}"
    say: A rectangle is {a}x^{b} long and {c}x^{d} wide. Write its area as one term.
  - problem: "Simplify ({a=3..9}y)²"
    say: A square has sides of {a}y. Write its area without brackets.
  - problem: "Expand ({a=3..5}x + {b=2..7})²"
    say: A square has sides of {a}x + {b}. Write its area without brackets, as simply as you can.
  - problem: "Expand and simplify {a=2..9} + {b=2..6}(x + {c=2..7})"
    say: You have {a} loose pens, and {b} boxes of x + {c} pens. Write the total without brackets, as simply as you can.
  - problem: "Expand (x + {a=2..5})(x − {b=6..9})"
    say: A rectangle is x + {a} long and x − {b} wide. Write its area without brackets, as simply as you can.
