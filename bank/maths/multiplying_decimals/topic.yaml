title: Multiplying decimals
grades: 6-8
explanation: >-
  Multiply the digits as if they were whole numbers. Then give the result as many decimal places as the two numbers
  have together, counting from the right and including any zero at the end. Check its size with an estimate.
practice:
  - "0.{2..9} × 0.{2..9}"
  - "0.{2|4|6|8} × 0.{1..4}5"
  - "{2..8}.{4..9} × {3..9}"
  - "0.0{3..9} × {1..3}{2..9}"
  - "{1..9}.{1..9}{1..9} × {10|100|1000}"
  - "0.00{6..9} × {2..4}.{2..9}"
check:
  - problem: "0.{a=2|4|6|8} × 0.{b=1..4}5"
    say: A rectangular tile measures 0.{a} m by 0.{b}5 m. What is its area in square metres, as a decimal?
  - problem: "{a=2..8}.{b=4..9} × {c=3..9}"
    say: One lap is {a}.{b} km. You run {c} laps. How many kilometres is that?
  - problem: "0.0{a=3..9} × {b=1..3}{c=2..9}"
    say: One bolt weighs 0.0{a} kg. How many kilograms do {b}{c} bolts weigh, as a decimal?
  - problem: "{a=1..9}.{b=1..9}{c=1..9} × {d=10|100|1000}"
    say: One bead weighs {a}.{b}{c} grams. How many grams do {d} beads weigh?
