title: Solving inequalities
grades: 6-8
explanation: >-
  Solve an inequality as you would an equation, keeping its sign as you go. The sign turns round only when you
  multiply or divide both sides by a negative number, or swap the sides. Test a number from your answer in the
  inequality that you began with.
practice:
  - "Solve −{a=2..6}x {<|>} {a*(a+10)}"
  - "Solve {a=2..5}x + {b=1..9} {≤|≥} {a*(b+10)+b}"
  - "Solve {a=2..6}x {<|>} −{a*(a+10)}"
  - "Solve {22..35} {<|>} x + {2..9}"
  - "Solve {b=60..69} − {a=2..4}x {≤|≥} {b-a*(a+10)}"
  - "Solve −{a=2..6}x {≤|≥} −{a*(a+9)}"
  - "Solve {a=2..5}x − {b=2..9} {<|>} −{a*(a+10)+b}"
check:
  - problem: "Solve −{a=2..6}x > {b=a*(a+2)}"
    say: A number x is multiplied by −{a}, and the result is more than {b}. Write an inequality for x, with x on its own.
  - problem: "Solve {a=2..5}x + {b=2..9} ≤ {c=a*(b+2)+b}"
    say: A number x is multiplied by {a}, and then {b} is added. The result is at most {c}. Write an inequality for x, with x on its own.
  - problem: "Solve {a=2..6}x < −{b=a*(a+1)}"
    say: "{a} times a number x is less than −{b}. Write an inequality for x, with x on its own."
  - problem: "Solve {a=12..20} > x + {b=2..9}"
    say: "{a} is more than the sum of x and {b}. Write an inequality for x, with x on its own."
