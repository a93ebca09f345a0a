title: Expanding double brackets and squares
grades: 9-12
explanation: >-
  To multiply two brackets, multiply every term in one by every term in the other. Two terms by two terms makes four
  products, and then you collect the like ones. Squaring a bracket means multiplying it by itself.
practice:
  - "Expand (x + {3..5})(x + {6..9})"
  - "Expand (x + {3..9})²"
  - "Expand ({2..4}x + {1..5})(x − {3..7})"
  - "Expand ({2..5}y − {3..7})²"
  - "Expand ({3..5}x + {3..7})²"
check:
  - problem: "Expand (x + {a=3..5})(x + {b=6..9})"
    say: A garden is x + {a} metres by x + {b} metres. Write its area in square metres, without brackets and as simply as you can. Write just the expression.
  - problem: "Expand (x + {a=3..9})²"
    say: A square has sides of x + {a}. Write its area without brackets, as simply as you can.
  - problem: "Expand ({a=2..4}n + {b=1..5})(n − {c=3..7})"
    say: There are {a}n + {b} rows of n − {c} chairs. Write the number of chairs without brackets, as simply as you can. Write just the expression.
