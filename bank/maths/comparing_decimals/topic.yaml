title: Comparing decimals
grades: 3-5
explanation: >-
  Compare the whole parts first. If they match, compare the tenths, then the hundredths, and keep going until one
  digit is bigger. It helps to write zeros on the end, so that both numbers have the same number of places.
practice:
  - "Compare 0.{5..9} and 0.{1..4}{1..9}"
  - "Which is larger: {a=1..9}.{1..4} or {a}.{5..9}{1..9}"
  - "Compare 0.0{5..9} and 0.{1..4}"
  - "Which is larger: {5..9}.{1..9} or {1..4}.{1..9}{1..9}"
  - "Compare {a=1..9}.{b=1..9}{c=1..9}{1..9} and {a}.{b}{c}"
  - "Order from smallest to largest: 0.{5..9}, 0, 0.{1..4}"
  - "Order from smallest to largest: 0.{7..9}, 1.{1..4}, 0.0{5..6}, 0.{3..4}{1..9}, 0"
  - "Order from smallest to largest: 0.{a=3..4}{b=1..9}{1..9}, 0.{7..9}, 0.{a}{b}, 1.{1..4}, 0.{1..2}"
check:
  - problem: "Order from smallest to largest: 0.{a=6..9}, 0.0{b=5..9}, 0.{c=3..5}{d=1..9}, 0.{e=1..2}"
    say: Four beetles weigh 0.{a}, 0.0{b}, 0.{c}{d} and 0.{e} grams. List the four numbers, lightest first.
  - problem: "Order from smallest to largest: {a=5..9}.{b=1..9}, {c=1..2}.{d=1..9}{e=1..9}, {f=3..4}.{g=1..9}"
    say: Three paths are {a}.{b}, {c}.{d}{e} and {f}.{g} km long. List the three numbers, shortest first.
  - problem: "Which is larger: {a=1..9}.{b=1..9}{c=1..9} or {a}.{b}{c}{d=1..9}"
    say: One rod is {a}.{b}{c} m long and another is {a}.{b}{c}{d} m long. Write the greater length, or write "equal".
  - problem: "Order from smallest to largest: 0.{a=5..9}, 0, 0.{b=1..4}"
    say: Three rain gauges show 0.{a}, 0 and 0.{b} cm. List the three numbers, least first.
