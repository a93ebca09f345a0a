title: Common factors and multiples
grades: 6-8
explanation: >-
  A factor divides into a number, and a multiple is in its times table. The highest common factor is the largest number
  that divides into both. The lowest common multiple is the first number in both times tables.
practice:
  - "Highest common factor of {12|24|36} and {18|30|42}"
  - "Highest common factor of {16|32|40} and {24|56}"
  - "Lowest common multiple of {6|10|14} and {4|8|12}"
  - "Lowest common multiple of {9|15|21} and {6|12}"
  - "Highest common factor of {a=8|12|18|20} and {a*3}"
check:
  - problem: "Highest common factor of {a=12|24|36|48} and {b=18|30|42|60}"
    say: >-
      Ribbons of {a} cm and {b} cm are cut into equal pieces, with none left over. How many cm is the longest that a
      piece can be?
  - problem: "Lowest common multiple of {a=6|10|14} and {b=4|8|12}"
    say: >-
      One light flashes every {a} seconds, and another every {b}. They flash together now. After how many seconds will
      they next do so?
