title: Changing units
grades: 6-8
explanation: >-
  Start from how many small units make one large unit. A smaller unit needs more of them, so multiply, and a larger unit
  needs fewer, so divide. Amounts must be in the same unit before you add or compare them.
practice:
  - "Convert {2..9}.{1..9} km to m"
  - "Convert {2..9}50 g to kg"
  - "Convert {2..9} cm to mm"
  - "Convert {2..5}.{2|4|5} hours to minutes"
  - "Convert {2..9} m² to cm²"
  - "{2..9} m + {11..89} cm"
check:
  - problem: "Convert {a=2..9}.{b=1..9} km to m"
    say: A trail is {a}.{b} km long. How many metres is that?
  - problem: "Convert {a=2..9}50 g to kg"
    say: A bag of flour weighs {a}50 g. How many kilograms is that?
  - problem: "Convert {a=2..5}.{b=2|4|5} hours to minutes"
    say: A journey takes {a}.{b} hours. How many minutes is that?
  - problem: "Convert {a=2..9} m² to cm²"
    say: A wall has an area of {a} square metres. How many square centimetres is that?
