title: Expanding single brackets
grades: 6-8
explanation: >-
  A term just outside a bracket says how many lots of the whole bracket there are. Multiply every term inside by it,
  keeping each sign with its own term. A minus on its own outside a bracket means multiply by −1.
practice:
  - "Expand {3..7}({2..5}x + {3..9})"
  - "Expand −{3..6}(x + {3..9})"
  - "Expand {3..6}({3..9} − {2..5}y)"
  - "Expand {2..5}x(x + {3..9})"
  - "Expand −({2..6}a − {2..9})"
check:
  - problem: "Expand {a=3..7}({b=2..5}x + {c=3..9})"
    say: Each of {a} boxes holds {b}x + {c} pencils. Write the total number of pencils without brackets. Write just the expression.
  - problem: "Expand {a=2..5}x(x + {b=3..9})"
    say: A rectangle has sides of {a}x and x + {b}. Write its area without brackets.
  - problem: "Expand −{a=3..6}(x + {b=3..9})"
    say: Multiply x + {b} by −{a}. Write the result without brackets.
  - problem: "Expand {a=3..6}({b=5..9} − {c=2..4}y)"
    say: Each of {a} ribbons is {b} − {c}y metres long. Write their total length in metres without brackets. Write just the expression.
