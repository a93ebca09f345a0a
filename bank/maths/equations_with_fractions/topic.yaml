title: Equations with fractions
grades: 6-8
explanation: >-
  A fraction bar means that the whole top is divided by the bottom. Undo it by multiplying the whole of both sides by
  the bottom. Then solve the equation that is left.
practice:
  - "Solve x/{3..6} = {7..12}"
  - "Solve (x + {2|5|7})/{3|4|6} = {6..9}"
  - "Solve {48|72|96}/x = {2|3|4}"
  - "Solve (x + {15|17|19|21|23})/2 = x + {1..2}"
  - "Solve (y − {3|7|11})/{2|4|5} = {6..9}"
check:
  - problem: "Solve (x + {a=2|5|7})/{b=3|4|6} = {c=6..9}"
    say: You think of a number, add {a}, and divide the result by {b}. You get {c}. What was your number?
  - problem: "Solve {a=12|24|36}/x = {b=2|3|4|6}"
    say: "{a} grapes are shared equally, and each child gets {b}. How many children are there? Give just the number."
  - problem: "Solve (x + {a=7..12})/2 = x + {b=1..3}"
    say: Adding {a} to a number and halving the result gives the same as adding {b} to the number. What is the number?
