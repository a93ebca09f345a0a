title: Equations with several steps
grades: 6-8
explanation: >-
  Keep an equation balanced by doing the same thing to the whole of both sides. Get the letter terms on one side and
  the plain numbers on the other. Then divide by the number in front of the letter, with its sign.
practice:
  - "Solve {a=2..5}x + {a*2} = {a*9}"
  - "Solve {a=3..6}x − {b=2..9} = {a*5-b}"
  - "Solve {a=5..8}x + {b=1..6} = {c=2..3}x + {(a-c)*4+b}"
  - "Solve {b=20..30} − {a=2..4}x = {b-a*3}"
check:
  - problem: "Solve {a=2..5}x + {b=a*2} = {c=a*9}"
    say: You think of a number, multiply it by {a} and add {b}. You get {c}. What was your number?
  - problem: "Solve {a=5..8}x + {b=2..6} = {c=2..3}x + {d=(a-c)*4+b}"
    say: "{a} bags and {b} loose marbles hold as many marbles as {c} bags and {d} loose ones. Each bag holds the same number. How many is that?"
  - problem: "Solve {b=20..30} − {a=2..4}x = {c=b-a*3}"
    say: A candle is {b} cm tall and burns down {a} cm each hour. After how many hours is it {c} cm tall?
