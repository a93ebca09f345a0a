title: Comparing negative numbers, and absolute value
grades: 6-8
explanation: >-
  On a number line, the greater number is always further to the right. Negative numbers are to the left of zero, and
  get smaller as they go further from it. Absolute value is the distance from zero, so it is never negative.
practice:
  - "Compare −{6..15} and −{2..5}"
  - "Which is smaller: 0 or −{2..20}"
  - "Compare −{a=2..8}.{1..4} and −{a}.{5..9}"
  - "Order from smallest to largest: −{2..5}, {1..9}, −{10..15}, 0"
  - "|−{2..20}|"
  - "|{2..20}|"
  - "Order from smallest to largest: −{a=2..8}.{1..4}, 0, −{10..15}, −{a}.{5..9}"
  - "|−{11..20}| + |{2..9}|"
check:
  - problem: "Order from smallest to largest: −{a=2..5}, {b=1..9}, −{c=10..15}, 0"
    say: Four towns are at −{a}, {b}, −{c} and 0 degrees. List the four numbers, coldest first.
  - problem: "Order from smallest to largest: −{a=2..8}.{b=1..4}, {c=1..9}, −{a}.{d=5..9}"
    say: Three places are at heights of −{a}.{b}, {c} and −{a}.{d} metres. List the three numbers, lowest first.
  - problem: "|−{a=2..40}|"
    say: A diver is at −{a} metres. What is the absolute value of that number?
  - problem: "|{a=2..40}|"
    say: A gull is at a height of {a} metres. What is the absolute value of that number?
