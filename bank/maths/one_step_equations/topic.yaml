title: One-step equations
grades: 6-8
explanation: >-
  An equation says that two sides are worth the same. To find the letter, undo what was done to it, and do the same to
  both sides. Put your answer back in to check it.
practice:
  - "Solve x + {3..9} = {20..35}"
  - "Solve {a=3..9}x = {a*(a+3)}"
  - "Solve y − {3..9} = {11..20}"
  - "Solve {a=2..6}n = {a*(a+10)}"
  - "Solve {3..6}x = {7|11|13}"
check:
  - problem: "Solve x + {a=3..9} = {b=12..25}"
    say: You think of a number and add {a}. You get {b}. What was your number?
  - problem: "Solve {a=3..9}x = {b=a*(a+3)}"
    say: "{a} tickets at one price cost {b} dollars altogether. How many dollars is one ticket?"
  - problem: "Solve x − {a=3..9} = {b=11..20}"
    say: You give away {a} marbles and have {b} left. How many did you start with? Give just the number.
