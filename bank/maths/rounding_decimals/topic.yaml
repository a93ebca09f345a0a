title: Rounding to decimal places
grades: 6-8
explanation: >-
  Decimal places are counted from the point, starting with tenths. Keep as many as you are asked for, and look at just
  the next digit. If it is 5 or more, round up; otherwise leave the digits that you kept as they are.
practice:
  - "Round {1..9}.{1..4}4{6..9} to 1 decimal place"
  - "Round {11..48}.{1..4}{5..8}{6..8}{1..4} to 2 decimal places"
  - "Round {1..8}{1..9}{1..9}.{5..8}{1..4}{1..9} to the nearest tenth"
  - "Round {1..9}.{1..8}{5..8}{1..4}{6..9} to 2 decimal places"
check:
  - problem: "Round {a=1..9}.{b=1..4}4{c=6..9} to 1 decimal place"
    say: A parcel weighs {a}.{b}4{c} kg. The scales round to one decimal place. What number do they show?
  - problem: "Round {a=11..48}.{b=1..4}{c=5..8}{d=6..8}{e=1..4} to 2 decimal places"
    say: A calculator gives a price as {a}.{b}{c}{d}{e} dollars. What is that in dollars, to two decimal places?
  - problem: "Round {a=11..89}.{b=5..8}{c=1..4}{d=1..9} to the nearest tenth"
    say: A race takes {a}.{b}{c}{d} seconds. How many seconds is that to the nearest tenth?
