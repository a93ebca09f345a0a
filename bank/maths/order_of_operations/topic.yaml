title: Order of operations
grades: 6-8
explanation: >-
  Work out brackets first, and then powers. Next do multiplying and dividing together, from left to right. Last, do
  adding and subtracting together, from left to right.
practice:
  - "{2..9} + {2..9} × {3..6}"
  - "{20..30} − {5..9} + {2..8}"
  - "{24|48|72} ÷ {2|4} × {2|3}"
  - "({2..9} + {2..9}) × {3..6}"
  - "{2..5} × {3..5}^2"
  - "{3..6} × {5..9} − {2..4}"
  - "{20..30} − {6..9} − {2..5}"
  - "{50..90} − {2..4} × {5..9} + {3..5}^2"
  - "{72|144} ÷ {2|4} × ({8..9} − {5..6}) + {3..9}"
check:
  - problem: "{a=2..9} + {b=2..9} × {c=3..6}"
    say: A game scores your turn as {a} + {b} × {c}. How many points do you get?
  - problem: "{a=20..30} − {b=5..9} + {c=2..8}"
    say: The number of people on a bus is {a} − {b} + {c}. How many people is that?
  - problem: "{a=24|48|72} ÷ {b=2|4} × {c=2|3}"
    say: A recipe needs {a} ÷ {b} × {c} grams of butter. How many grams is that?
  - problem: "({a=2..9} + {b=2..9}) × {c=3..6}"
    say: Some lunches cost ({a} + {b}) × {c} dollars. How many dollars is that?
  - problem: "{a=2..5} × {b=3..5}^2"
    say: Some square tiles cover {a} × {b}² square centimetres. How many square centimetres is that?
  - problem: "{a=3..6} × {b=5..9} − {c=2..4}"
    say: The number of eggs left is {a} × {b} − {c}. How many eggs is that?
