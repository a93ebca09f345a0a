title: Solving quadratic equations
grades: 9-12
explanation: >-
  If two things multiply to make 0, one of them is 0. So make one side 0, factorise the other, and find what makes each
  factor 0. A positive number has two square roots, one positive and one negative.
practice:
  - "Solve (x + {2..5})(x − {6..9}) = 0"
  - "Solve ({2|4}x − {3|5|7})(x + {2..9}) = 0"
  - "Solve x² + {a=7..9}x + {(a-2)*2} = 0"
  - "Solve x² = {16|36|64|100|144}"
  - "Solve x² + {a=1..4}x = {(a+3)*3}"
  - "Solve x² − {3..9}x = 0"
  - "Solve {2|4}x² + {3|5|7}x = 0"
  - "Solve 4x² = {9|25|49|81}"
  - "Solve x(2x + {a=1|3|5}) = {2*(4+a)}"
check:
  - problem: "Solve ({a=2|4}x − {b=3|5|7})(x + {c=2..9}) = 0"
    say: For which two values of x is the product of {a}x − {b} and x + {c} zero?
  - problem: "Solve x² = {a=16|36|64|100|144}"
    say: You square a number x and get {a}. Give every value that x could have.
  - problem: "Solve x² + {a=1..4}x = {b=(a+3)*3}"
    say: A machine turns x into x² + {a}x. Which two values of x give {b}?
  - problem: "Solve x² − {a=7..9}x + {b=(a-2)*2} = 0"
    say: At which two values of x does the curve y = x² − {a}x + {b} cross the x-axis?
  - problem: "Solve x² = {a=3..9}x"
    say: The square of a number x is {a} times the number. Give every value that x could have.
