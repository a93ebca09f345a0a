title: Equations with negatives and fractions
grades: 6-8
explanation: >-
  Undo each operation with its opposite, on both sides. Every number keeps its sign, and a solution can be negative or a
  fraction. Put your answer back into the equation to check it.
practice:
  - "Solve x − {6..9} = −{2..5}"
  - "Solve x + {6..12} = −{2..5}"
  - "Solve x + {11..19} = {2..9}"
  - "Solve −{3..6}x = {60|120}"
  - "Solve (2/{3|5|7})x = {4|6|8|10}"
  - "Solve x/{3..5} = {6..9}"
  - "Solve x/{3..5} − {6..9} = −{2..5}"
  - "Solve x/{3..5} = −{6..9}"
  - "Solve (2/{3|5})x = −{4|6|8}"
check:
  - problem: "Solve x + {a=6..12} = −{b=2..5}"
    say: The temperature rises by {a} degrees and reaches −{b}. What was it before?
  - problem: "Solve −{a=3..6}x = {b=60|120}"
    say: You multiply a number by −{a} and get {b}. What is the number?
  - problem: "Solve (2/{a=3|5|7})x = {b=4|6|8|10}"
    say: 2/{a} of a rope is {b} m long. How many metres long is the rope?
  - problem: "Solve x/{a=3..5} = {b=6..9}"
    say: Some cards are shared among {a} players, and each gets {b}. How many cards are there?
  - problem: "Solve x − {a=6..12} = {b=2..9}"
    say: You spend {a} dollars, and have {b} left. How many dollars did you have at first?
