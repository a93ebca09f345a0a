title: Multiplying terms
grades: 6-8
explanation: >-
  To multiply terms, multiply their numbers and then their letters. A power counts how many times a letter is used as
  a factor, so the powers of the same letter add up. A letter on its own has a power of 1.
practice:
  - "Simplify {3..7}x^{3..5} × {2..5}x^{2|4}"
  - "Simplify {3..9}a × {2..6}a"
  - "Simplify {3..9}x × {2..6}y"
  - "Simplify y^{2..6} × y"
  - "Simplify {3..6}a^{2..4} × {2..5}ab"
check:
  - problem: "Simplify {a=3..9}x × {b=2..6}x"
    say: A rectangle is {a}x long and {b}x wide. Write its area as one term.
  - problem: "Simplify {a=3..9}x × {b=2..6}y"
    say: There are {a}x rows with {b}y seats in each. Write the number of seats as one term.
  - problem: "Simplify {a=3..7}n^{c=3..5} × {b=2..5}n^{d=2|4}"
    say: There are {a}n^{c} boxes with {b}n^{d} beads in each. Write the number of beads as one term.
  - problem: "Simplify {a=3..7}x² × x"
    say: A box has a base of area {a}x² and a height of x. Write its volume as one term.
