title: Choosing how to factorise
grades: 9-12
explanation: >-
  First look for a factor that divides every term. Two squares with a minus between them make one bracket with a plus
  and one with a minus. Always multiply out again, to see that you get back what you started with.
practice:
  - "Factorise {8|12|16}x + {20|28}"
  - "Factorise {a=2..5}x² + {a*7}x"
  - "Factorise x² − {9|16|25|36|49}"
  - "Factorise x² − {16|25|36|49}x"
  - "Factorise 4x² + {a=12|20|28}x + {a*a/16}"
  - "Factorise x² + {a=6|8|10|12}x + {a*a/4}"
check:
  - problem: "Factorise {a=8|12|16}x + {b=20|28}"
    say: >-
      A bracket was multiplied by a whole number to give {a}x + {b}. Write them side by side, with the number as large
      as it can be.
  - problem: "Factorise x² − {a=16|25|36|49}x"
    say: A rectangle has an area of x² − {a}x. Write the area as a product of two factors.
  - problem: "Factorise x² − {a=9|16|25|36|49}"
    say: Two factors were multiplied to give x² − {a}. Write them side by side.
  - problem: "Factorise x² + {a=6|8|10|12}x + {b=a*a/4}"
    say: A square has an area of x² + {a}x + {b}. Write the area as a bracket squared.
