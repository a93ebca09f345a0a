title: The median and the range
grades: 6-8
explanation: >-
  Put the values in order first. The median is the middle one, or halfway between the middle two. The range is the
  biggest value minus the smallest.
practice:
  - "Median of {a=4..9}, {a+12}, {a-3}, {a+2}, {a+9}"
  - "Median of {a=4..9}, {a+14}, {a-2}, {a+4}"
  - "Range of {a=5..9}, {a+12}, {a-3}, {a+2}, {a+4}"
check:
  - problem: "Median of {a=4..9}, {b=a+14}, {c=a-2}, {d=a+4}"
    say: Four plants are {a}, {b}, {c} and {d} cm tall. What is their median height in centimetres?
  - problem: "Range of {a=5..9}, {b=a+12}, {c=a-3}, {d=a+2}, {e=a+4}"
    say: In five games you score {a}, {b}, {c}, {d} and {e} points. What is the range of your scores?
