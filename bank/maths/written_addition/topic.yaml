title: Adding in columns
grades: 3-5
explanation: >-
  Line the numbers up so that ones are under ones and tens are under tens. Add each column, starting with the ones.
  Ten in any column make one in the next column to the left, so carry it there.
practice:
  - "{2..7}{5..9} + {1..6}{6..9}"
  - "{1..7}{1..8}{4..9} + {1..9}{6..9}"
  - "{2..8}{1..7} + {2..9}"
  - "{1..8}{1..8}{1..8}{1..9} + {10|100}"
check:
  - problem: "{a=2..7}{b=5..9} + {c=1..6}{d=6..9}"
    say: A farm has {a}{b} brown hens and {c}{d} white hens. How many hens is that altogether?
  - problem: "{a=1..7}{b=1..8}{c=4..9} + {d=1..9}{e=6..9}"
    say: A library has {a}{b}{c} books and is given {d}{e} more. How many books does it have now?
  - problem: "{a=2..8}{b=1..7} + {c=2..9}"
    say: You have {a}{b} stickers and win {c} more. How many stickers do you have now?
  - problem: "{a=1..8}{b=1..8}{c=1..8}{d=1..9} + {e=10|100}"
    say: Your score is {a}{b}{c}{d} points. You win {e} more. What is your score now?
