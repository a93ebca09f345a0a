title: Multiplying whole numbers
grades: 3-5
explanation: >-
  Split each number into its places, such as tens and ones. Multiply every part of one number by every part of the
  other, remembering what each digit is worth. Then add all the results.
practice:
  - "{2..9}{4..9} × {3..9}"
  - "{2..6}{2..9} × {1..4}{2..7}"
  - "{2|4|6|8}0 × 50"
  - "{2..9}0 × {3|7|9}00"
  - "{1..4}0{2..4} × {2..4}"
  - "{2|4|6|8}00 × 500"
check:
  - problem: "{a=2..9}{b=4..9} × {c=3..9}"
    say: One box holds {a}{b} pencils. How many pencils are in {c} boxes?
  - problem: "{a=2..6}{b=2..9} × {c=1..4}{d=2..7}"
    say: A hall has {a}{b} rows of {c}{d} chairs. How many chairs is that?
  - problem: "{a=2|4|6|8}0 × 50"
    say: There are {a}0 bags with 50 beads in each. How many beads is that?
  - problem: "{a=1..4}0{b=2..4} × {c=2..4}"
    say: A train carries {a}0{b} people on each trip. How many people does it carry in {c} trips?
