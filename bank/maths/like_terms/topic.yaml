title: Collecting like terms
grades: 6-8
explanation: >-
  Like terms have exactly the same letters and powers. Collecting them counts how many of that thing there are, so
  only the number in front changes. Terms that are not alike stay apart.
practice:
  - "Simplify {3..9}x + {2..9} + {2..5}x + x"
  - "Simplify {3..6}a + {2..7}b + {3..5}a"
  - "Simplify {3..6}x² + {3..7}x + {3..5}x + {2..4}x²"
  - "Simplify {4..9}y − y"
  - "Simplify {6..9}n − {2..4}n + {2..9}"
  - "Simplify {3..6}x² + {3..7}x + {2..5}x²"
  - "Simplify {4..9}a + {2..7}b − a"
  - "Simplify {4..9}y² + {3..7}y − y²"
check:
  - problem: "Simplify {a=3..9}x + {b=2..9} + x"
    say: Three rods are {a}x cm, {b} cm and x cm long. Write their total length in cm as simply as you can. Write just the expression.
  - problem: "Simplify {a=3..6}a + {b=2..7}b + {c=3..5}a"
    say: A triangle has sides of {a}a, {b}b and {c}a. Write its perimeter as simply as you can.
  - problem: "Simplify {a=2..6}x² + {b=3..7}x + {c=3..5}x"
    say: Three tiles have areas of {a}x², {b}x and {c}x. Write their total area as simply as you can.
  - problem: "Simplify {a=6..9}y − {b=2..4}y"
    say: A rope is {a}y metres long. You cut off {b}y metres. Write the number of metres left as simply as you can. Write just the expression.
