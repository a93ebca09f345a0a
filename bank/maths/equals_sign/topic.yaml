title: The equals sign
grades: 3-5
explanation: >-
  The equals sign says that everything on its left is worth the same as everything on its right. It does not mean "the
  answer comes next", and a sum can go on either side or on both. Work out the side that has no blank, then make the
  other side come to the same.
practice:
  - "{7..9} + {3..4} = ? + {5..6}"
  - "{14..19} − {3..5} = ? + {6..8}"
  - "? = {2..5} + {6..9}"
  - "{6..7} + ? = {10..14} + {2..3}"
  - "{12..19} = ? + {3..9}"
  - "{7..9} + {5..6} = {3..4} + ?"
check:
  - problem: "{a=11..19} + {b=4..6} = ? + {c=7..9}"
    say: "A balance is level. One pan has weights of {a} g and {b} g. The other has a hidden weight and {c} g. So {a} + {b} = ? + {c}. How many grams is the hidden weight?"
  - problem: "{a=21..29} = ? + {b=4..9}"
    say: "A class of {a} is made up of some children indoors and {b} outdoors. So {a} = ? + {b}. How many are indoors?"
  - problem: "{a=21..29} − {b=3..5} = ? + {c=6..9}"
    say: "You have {a} cards and give away {b}. A friend has some cards and wins {c}. Now you have the same number each, so {a} − {b} = ? + {c}. How many did your friend start with?"
