title: Subtracting in columns
grades: 3-5
explanation: >-
  Line up the places, and take each bottom digit from the one above it, starting with the ones. If there are too few
  on top, exchange one from the next column for ten in this one. That leaves the next column with one fewer.
practice:
  - "{5..9}{1..4} − {1..3}{5..9}"
  - "{3..9}0{1..4} − {1..2}{2..7}{5..9}"
  - "{2..9}{5..9}{0..4} − {1..3}{8|9}"
  - "{5..9}{1..3}{1..4} − {1..3}{4..8}{5..7}"
check:
  - problem: "{a=5..9}{b=1..4} − {c=1..3}{d=5..9}"
    say: A small cinema has {a}{b} seats, and {c}{d} are taken. How many seats are empty?
  - problem: "{a=3..9}0{b=1..4} − {c=1..2}{d=2..7}{e=5..9}"
    say: A book has {a}0{b} pages. You have read {c}{d}{e}. How many pages are left?
  - problem: "{a=2..9}{b=5..9}{c=0..4} − {d=1..3}{e=8|9}"
    say: A baker makes {a}{b}{c} rolls and sells {d}{e}. How many rolls are left?
