title: Equations with several steps
grades: 6-8
explanation: >-
  Keep an equation balanced by doing the same thing to the whole of both sides. Get the letter terms on one side and
  the plain numbers on the other. Then divide by the number in front of the letter, with its sign.
practice:
  - "Solve {a=2..5}x + {b=a*3} = {a*(a+15)}"
  - "Solve {a=3..6}x − {b=2..9} = {a*(b+10)-b}"
  - "Solve {a=5..8}x + {b=2..9} = {c=2..3}x + {(a-c)*(b+10)+b}"
  - "Solve {b=60..69} − {a=2..4}x = {b-a*(a+10)}"
  - "Solve {a=2..3}x + {b=2..9} = {c=5..7}x − {(c-a)*(b+10)-b}"
check:
  - problem: "Solve {a=2..5}x + {b=a*2} = {c=a*(a+7)}"
    say: You think of a number, multiply it by {a} and add {b}. You get {c}. What was your number?
  - problem: "Solve {a=5..8}x + {b=2..6} = {c=2..3}x + {d=(a-c)*(b+3)+b}"
    say: You have {a} bags of marbles and {b} loose ones. A friend has {c} bags and {d} loose ones. Every bag holds the same number, and your totals are equal. How many are in one bag? Give just the number.
  - problem: "Solve {b=22..30} − {a=2..4}x = {c=b-a*(a+1)}"
    say: A candle is {b} cm tall and burns down {a} cm each hour. After how many hours is it {c} cm tall?
