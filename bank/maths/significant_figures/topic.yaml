title: Significant figures
grades: 6-8
explanation: >-
  The first significant figure is the first digit that is not zero, and every digit after it counts, even a zero. Keep
  as many as you are asked for, and use the next digit to round. Use zeros to hold places, so that the number stays
  about the same size.
practice:
  - "Round 0.0{1..8}{1..8}{1..9}{1..9} to 2 significant figures"
  - "Round {1..8}{1..8}{1..9}{1..9}{1..9} to 2 significant figures"
  - "Round {1..9}.0{1..8}{2..8}{1..9} to 3 significant figures"
  - "Round {1..8}{1..8}{2..8}.{1..9}{1..9} to 1 significant figure"
  - "Round {1..9}0{1..8}{1..8}{1..9}{1..9} to 2 significant figures"
check:
  - problem: "Round 0.0{a=1..8}{b=1..8}{c=1..9}{d=1..9} to 2 significant figures"
    say: A seed weighs 0.0{a}{b}{c}{d} grams. How many grams is that, to two significant figures?
  - problem: "Round {a=1..8}{b=1..8}{c=1..8}{d=1..9}{e=1..9} to 2 significant figures"
    say: A match is watched by {a}{b}{c}{d}{e} people. A report gives this to two significant figures. What number does it give?
  - problem: "Round {a=1..9}.0{b=1..8}{c=2..8}{d=1..9} to 3 significant figures"
    say: A path is {a}.0{b}{c}{d} km long. How many kilometres is that, to three significant figures?
  - problem: "Round {a=1..8}{b=1..8}{c=2..8}.{d=1..9}{e=1..9} to 1 significant figure"
    say: A bike costs {a}{b}{c}.{d}{e} dollars. How many dollars is that, to one significant figure?
