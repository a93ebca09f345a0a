title: Multiplying and dividing negative numbers
grades: 6-8
explanation: >-
  Multiply or divide the sizes first, then decide the sign. If the two signs are different, the answer is negative. If
  they are the same, it is positive.
practice:
  - "−{2..9} × (−{3..9})"
  - "{6..12} × (−{2..5})"
  - "−{2..5} × {6..12}"
  - "−{12|24|36|48} ÷ (−{2|3|4|6})"
  - "{12|24|36|48} ÷ (−{2|3|4|6})"
check:
  - problem: "−{a=2..9} × (−{b=3..9})"
    say: A number machine multiplies by −{b}. You put in −{a}. What number comes out?
  - problem: "{a=6..12} × (−{b=2..5})"
    say: You draw {a} cards, each worth −{b} points. What is your score?
  - problem: "{a=12|24|36|48} ÷ (−{b=2|3|4|6})"
    say: A number machine divides by −{b}. You put in {a}. What number comes out?
