title: Rounding to the nearest ten, hundred or thousand
grades: 3-5
explanation: >-
  Find the round numbers just below and just above your number, and choose the nearer one. The digit just after the
  place that you are rounding to tells you which. If it is 5 or more, round up.
practice:
  - "Round {1..8}{1..8}{1..8}{1..4} to the nearest 10"
  - "Round {1..8}{1..8}{6..8}{1..9} to the nearest 100"
  - "Round {1..8}{1..8}5 to the nearest 10"
  - "Round {1..8}9{5..9}{1..9} to the nearest 100"
  - "Round {1..8}{1..8}{1..4}{1..9}{1..9} to the nearest 1000"
check:
  - problem: "Round {a=1..8}{b=1..8}{c=1..4}{d=1..9} to the nearest 100"
    say: A town has {a}{b}{c}{d} people. A sign gives this to the nearest hundred. What number is on the sign?
  - problem: "Round {a=1..8}{b=1..8}5 to the nearest 10"
    say: A tower has {a}{b}5 steps. How many is that to the nearest ten?
  - problem: "Round {a=1..7}9{b=5..9}{c=1..9} to the nearest 100"
    say: A mountain is {a}9{b}{c} metres high. How many metres is that to the nearest hundred?
