title: Comparing and enlarging areas
grades: 6-8
explanation: >-
  A rectangle's area depends on its length and its width together, so neither its perimeter nor its longest side can
  tell you it. When every side is multiplied by a number, the perimeter is multiplied by that number once. The area is
  multiplied by it twice: once for the length, and again for the width.
practice:
  - "Compare the areas of {a=4..6} by {b=6..8} and {a-2} by {b+2}"
  - "The area of a shape of area {6|8|10|12|20} enlarged by {3..5}"
  - "The perimeter factor when every side is multiplied by {3|5|6|7}"
  - "The area factor when one side is multiplied by {3..8}"
  - "Compare the perimeters of {a=2..3} by {b=10|12|14} and {a*2} by {b/2}"
  - "The area factor when every side is multiplied by {3..8}"
  - "Compare the areas of {2..3} by {9..11} and {a=6..7} by {a}"
check:
  - problem: "The biggest area for a perimeter of {a=20|24|28|32|36|40}"
    say: You have {a} m of fence to go all the way round a rectangular pen. Its sides may be equal. What is the most ground that it can hold, in square metres?
  - problem: "The area of a shape of area {a=6|8|10|12|20} enlarged by {b=3..5}"
    say: A patio takes {a} slabs. Another is {b} times as long and {b} times as wide. How many of the same slabs does it take?
  - problem: "The perimeter factor when every side is multiplied by {a=3|5|6|7}"
    say: A poster is {a} times as long and {a} times as wide as a photo. How many times as much ribbon goes round its edge? Give just the number.
  - problem: "The area factor when one side is multiplied by {a=3..8}"
    say: A rectangular lawn is made {a} times as long, and its width stays the same. How many times as much grass is there? Give just the number.
