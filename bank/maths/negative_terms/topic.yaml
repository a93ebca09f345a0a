title: Terms with minus signs
grades: 6-8
explanation: >-
  A minus sign belongs to the term just after it. To collect terms, move up and down a number line. To multiply two
  terms, remember that matching signs give a positive and different signs give a negative.
practice:
  - "Simplify {2..4}x − {5..9}x"
  - "Simplify −{5..9}a − {2..4}a"
  - "Simplify −{5..9}y + {2..4}y"
  - "Simplify {6..9}a + {4..7}b − {2..4}a + {2..3}b"
  - "Simplify −{2..9}x × (−{2..9}y)"
  - "Expand −{2..6}({2..5}x − {2..9})"
  - "Simplify −{5..9}a + {4..7}b − {2..4}a + {2..3}b"
  - "Simplify −{5..9}x + {2..4}y − {2..4}x + {5..9}y"
  - "Simplify −{5..9}x − {2..4}x + {2..3}y − {5..9}y"
check:
  - problem: "Simplify {a=2..4}x − {b=5..9}x"
    say: The temperature is {a}x degrees, and falls by {b}x degrees. Write the new temperature as one term. Leave out the unit.
  - problem: "Simplify −{a=5..9}n − {b=2..4}n"
    say: Your score is −{a}n, and you lose {b}n more points. Write your new score as one term.
  - problem: "Simplify {a=6..9}a + {b=4..7}b − {c=2..4}a + {d=2..3}b"
    say: You have {a}a + {b}b counters. You give away {c}a and then win {d}b. Write what you have now as simply as you can.
  - problem: "Expand −{a=2..6}({b=2..5}x − {c=2..9})"
    say: Multiply {b}x − {c} by −{a}. Write the result without brackets.
