title: Adding and subtracting decimals
grades: 3-5
explanation: >-
  Line up the decimal points, so that tenths are under tenths and hundredths are under hundredths. Fill any empty
  places with zeros. Then add or subtract as usual, remembering that ten tenths make one whole.
practice:
  - "0.{2..7}{1..9} + 0.{3..9}"
  - "{1..8}.{5..9} + {1..8}.{6..9}"
  - "{5..9}.{5..9} − {1..4}.{1..4}{1..9}"
  - "{5..20} − {1..4}.{1..8}{1..9}"
  - "0.0{2..9} + 0.{2..8}"
  - "{2..9} + 0.{2..9}"
  - "{1..4}.0{6..9} + {1..4}.{5..9}"
check:
  - problem: "0.{a=2..7}{b=1..9} + 0.{c=3..9}"
    say: A jug holds 0.{a}{b} litres. You pour in 0.{c} litres more. How many litres is that, as a decimal?
  - problem: "{a=1..8}.{b=5..9} + {c=1..8}.{d=6..9}"
    say: You walk {a}.{b} km and then {c}.{d} km. How many kilometres is that, as a decimal?
  - problem: "{a=5..9}.{b=5..9} − {c=1..4}.{d=1..4}{e=1..9}"
    say: A plank is {a}.{b} m long. You saw off {c}.{d}{e} m. How many metres are left, as a decimal?
  - problem: "0.0{a=2..9} + 0.{b=2..8}"
    say: A letter weighs 0.0{a} kg and a book weighs 0.{b} kg. How many kilograms is that together, as a decimal?
