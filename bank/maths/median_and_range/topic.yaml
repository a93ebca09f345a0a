title: The median and the range
grades: 6-8
explanation: >-
  Put the values in order first. The median is the middle one, or halfway between the middle two. The range is the
  biggest value minus the smallest.
practice:
  - "Median of {a=14..29}, {a+32}, {a-9}, {a+2}, {a+25}"
  - "Median of {a=14..29}, {a+40}, {a-6}, {a+14}"
  - "Range of {a=15..25}, {a*2+12}, {a-7}, {a+2}, {a+4}"
check:
  - problem: "Median of {a=4..9}, {b=a+14}, {c=a-2}, {d=a+4}"
    say: Four plants are {a}, {b}, {c} and {d} cm tall. What is their median height in centimetres?
  - problem: "Range of {a=5..9}, {b=a*2+6}, {c=a-3}, {d=a+2}, {e=a+4}"
    say: In five games you score {a}, {b}, {c}, {d} and {e} points. What is the range of your scores?
