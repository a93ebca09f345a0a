title: Factorising by a common factor
grades: 6-8
explanation: >-
  Factorising undoes expanding. Find the largest factor that every term shares, write it outside a bracket, and divide
  each term by it. Expand your answer to check that you get back to the start.
practice:
  - "Factorise {a=3..6}x + {a*5}"
  - "Factorise {6|15|21}x − {9|12}"
  - "Factorise x² + {4..9}x"
  - "Factorise {10|15|20}y + 5"
  - "Factorise {4|10|14}a² + {6|18}a"
check:
  - problem: "Factorise {a=6|15|21}x − {b=9|12}"
    say: Write {a}x − {b} as a whole number times a bracket. Make the whole number as large as you can.
  - problem: "Factorise x² + {a=4..9}x"
    say: A rectangle has an area of x² + {a}x. Write that as the product of two sides, fully factorised.
  - problem: "Factorise {a=10|15|20}y + 5"
    say: "{a}y + 5 counters are set out in as many equal rows as possible, whatever y is. Write the total as the number of rows times a bracket."
  - problem: "Factorise {a=4|10|14}n² + {b=6|18}n"
    say: A hall has {a}n² + {b}n seats. Write that as a product, with as much as possible outside the bracket.
