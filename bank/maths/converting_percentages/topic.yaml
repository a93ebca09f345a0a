title: Converting to and from percentages
grades: 6-8
explanation: >-
  Per cent means out of 100, so one whole is 100%. To make a percentage, find how many hundredths the number is. To go
  back, divide the percentage's number by 100.
practice:
  - "Write 0.{2..9} as a percentage"
  - "Write 0.{0..8}{3|5|7} as a percentage"
  - "Write {3|7|9}/{20|25|50} as a percentage"
  - "Write {2..4}/5 as a percentage"
  - "Write {2..9}% as a decimal"
  - "Write {4|5|8|15|35}% as a fraction"
  - "Write 0.{0625|1875|3125|4375} as a percentage"
check:
  - problem: "Write 0.{a=2..9} as a percentage"
    say: A battery holds 0.{a} of a full charge. What percentage should it show?
  - problem: "Write {a=3|7|9}/{b=20|25} as a percentage"
    say: You get {a}/{b} of the votes. What percentage of the votes is that?
  - problem: "Write {a=3|4|6|8}% as a fraction"
    say: Salt makes up {a}% of a mixture. What fraction of the mixture is salt?
