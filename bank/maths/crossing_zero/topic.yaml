title: Counting across zero
grades: 6-8
explanation: >-
  The number line carries on below zero. Start at the first number, and count the jumps, not the marks. To cross zero,
  go to zero first, and then go the rest of the way.
practice:
  - "{2..5} − {7..12}"
  - "−{2..6} − {3..9}"
  - "{2..4}{6..9} − {6..9}{1..4}"
  - "{1..4}{5..9}{6..9} − 1000"
  - "{6..9} − (−{2..5})"
check:
  - problem: "{a=2..5} − {b=7..12}"
    say: It is {a} degrees, and it gets {b} degrees colder. What is the temperature now?
  - problem: "{a=2..4}{b=6..9} − {c=6..9}{d=1..4}"
    say: You have {a}{b} points, and lose {c}{d}. What is your score now?
  - problem: "−{a=2..6} − {b=3..9}"
    say: A lift is at floor −{a}, and goes down {b} floors. Which floor is it at now?
  - problem: "{a=6..9} − (−{b=2..5})"
    say: Your score is {a}, and a card worth −{b} is taken out of your hand. What is your score now?
