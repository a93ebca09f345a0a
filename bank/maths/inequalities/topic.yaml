title: Solving inequalities
grades: 6-8
explanation: >-
  Solve an inequality as you would an equation, keeping its sign as you go. The sign turns round only when you
  multiply or divide both sides by a negative number, or swap the sides. Test a number from your answer in the
  inequality that you began with.
practice:
  - "Solve −{a=2..6}x {<|>} {a*4}"
  - "Solve {a=2..5}x + {b=1..9} {≤|≥} {a*6+b}"
  - "Solve {a=2..6}x {<|>} −{a*3}"
  - "Solve {12..20} {<|>} x + {2..9}"
  - "Solve {b=15..25} − {a=2..4}x {≤|≥} {b-a*3}"
check:
  - problem: "Solve −{a=2..6}x > {b=a*4}"
    say: A number x is multiplied by −{a}, and the result is more than {b}. Write an inequality for x, with x on its own.
  - problem: "Solve {a=2..5}x + {b=2..9} ≤ {c=a*6+b}"
    say: A ride costs {b} dollars plus {a} dollars a mile, and you can spend at most {c} dollars. Write an inequality for the number of miles, x, with x on its own.
  - problem: "Solve {a=2..6}x < −{b=a*3}"
    say: "{a} times a number x is less than −{b}. Write an inequality for x, with x on its own."
  - problem: "Solve {a=12..20} > x + {b=2..9}"
    say: "{a} is more than the sum of x and {b}. Write an inequality for x, with x on its own."
