title: Adding and subtracting negative numbers
grades: 6-8
explanation: >-
  Start at the first number on a number line. Adding a positive number moves you up, and adding a negative one moves
  you down. Subtracting a number moves you the opposite way to adding it.
practice:
  - "−{6..12} + {2..5}"
  - "−{2..6} − {7..12}"
  - "{7..14} + (−{2..6})"
  - "{3..12} − (−{2..9})"
  - "−{7..12} + (−{2..6})"
  - "−{2..6} − (−{7..12})"
  - "−{11..19} + (−{2..6}) − (−{7..9})"
  - "−{2..6} − (−{21..29}) + (−{7..12})"
check:
  - problem: "−{a=6..12} + {b=2..5}"
    say: It is −{a} °C, and then it gets {b} degrees warmer. What is the temperature now, in °C? Write just the number.
  - problem: "−{a=2..6} − {b=7..12}"
    say: It is −{a} °C, and then it gets {b} degrees colder. What is the temperature now, in °C? Write just the number.
  - problem: "{a=7..14} + (−{b=2..6})"
    say: In a game you score {a} points and then −{b} points. What is your total?
  - problem: "−{a=7..12} + (−{b=2..6})"
    say: In a quiz you score −{a} points and then −{b} points. What is your total?
  - problem: "−{a=2..6} − (−{b=7..12})"
    say: Your cards total −{a} points. A card worth −{b} is taken away from you. What is your total now?
