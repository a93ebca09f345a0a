title: Rounding to any step
grades: 3-5
explanation: >-
  Count in the step that you are asked for, and find the numbers just below and just above yours. Choose the nearer one,
  or the higher if yours is halfway. A number that you land on exactly stays as it is.
practice:
  - "Round {2..8}{2..7}00 to the nearest 100"
  - "Round {2..8}{1|2|6|7}{1..4} to the nearest 50"
  - "Round {2..8}{3|4|6}{1..4} to the nearest 100"
  - "Round {2..8}{1..7}9{6..9} to the nearest 10"
  - "Round {2..8}{1..8}{3|4|6}{1..4} to the nearest 100"
  - "Round {2..8}{1..8}0 to the nearest 10"
  - "Round {2..8}9{5|6}{1..4} to the nearest 100"
  - "Round {2..8}{2..7}{4|6}{1..4} to the nearest 1000"
check:
  - problem: "Round {a=2..8}{b=2..7}00 to the nearest 100"
    say: A town has {a}{b}00 homes. What is that to the nearest hundred?
  - problem: "Round {a=2..8}{b=1|2|6|7}{c=1..4} to the nearest 50"
    say: A path is {a}{b}{c} m long. How many metres is that, to the nearest 50?
  - problem: "Round {a=2..8}{b=1..7}9{c=6..9} to the nearest 10"
    say: You walk {a}{b}9{c} steps. What is that to the nearest ten?
  - problem: "Round {a=2..8}{b=1..8}{c=3|4|6}{d=1..4} to the nearest 100"
    say: "{a}{b}{c}{d} people watch a match. What is that to the nearest hundred?"
