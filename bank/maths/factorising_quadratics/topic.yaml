title: Factorising quadratics
grades: 9-12
explanation: >-
  When a quadratic starts with a plain x², look for two numbers that multiply to the last number and add to the middle
  one, signs included. With a number in front of x², that number changes the middle term too. Always expand your
  brackets to check.
practice:
  - "Factorise x² + {7|8|13}x + 12"
  - "Factorise x² − {9|11}x + 18"
  - "Factorise x² + {2|5|10}x − 24"
  - "Factorise 2x² + {11|13|17}x + 15"
  - "Factorise 3x² + {11|17|31}x + 10"
check:
  - problem: "Factorise x² + {b=10|11|14}x + 24"
    say: A rectangle has an area of x² + {b}x + 24. Write that as two brackets multiplied together.
  - problem: "Factorise x² − {b=9|12}x + 20"
    say: Two brackets were multiplied to give x² − {b}x + 20. Write them side by side.
  - problem: "Factorise 2x² + {b=11|13|17}x + 15"
    say: A patio has an area of 2x² + {b}x + 15. Write that as two brackets multiplied together.
