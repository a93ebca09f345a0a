title: Mixed numbers and improper fractions
grades: 3-5
explanation: >-
  A mixed number is some wholes plus a fraction. The bottom says how many pieces make each whole, so you can cut the
  wholes into pieces and count them all. To go back, make as many wholes as you can, and the pieces left over stay the
  same size.
practice:
  - "Write {2..6} {2..4}/{5|7|9} as an improper fraction"
  - "Write {13|17|19|23|29}/{4|5|6} as a mixed number"
  - "Write {3..7} {1|3}/{4|8} as an improper fraction"
check:
  - problem: "Write {a=3..6} {b=2..4}/{c=5|7|9} as an improper fraction"
    say: Each pie is cut into {c} equal slices. There are {a} whole pies and {b} more slices. Write the number of pies as an improper fraction.
  - problem: "Write {a=13|17|19|23|29}/{b=4|5|6} as a mixed number"
    say: A row is made of {a} bricks laid end to end, each 1/{b} of a metre long. Write its length in metres as a mixed number.
