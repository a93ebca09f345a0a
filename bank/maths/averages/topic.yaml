title: The mean and the mode
grades: 6-8
explanation: >-
  The mean is what each value would be if the total were shared equally: add them all, then divide by how many there
  are. The mode is the value that appears most often.
practice:
  - "Mean of {a=8..16}, {a+19}, {a}, {a+2}, {a+24}"
  - "Mean of {a=12|16|20|24}, 0, {a+14}, {a+30}"
  - "Mean of {a=10|15|20|25}, 0, {a+21}, {a}, {a+34}"
  - "Mean of {a=8..19}, {a+2}, {a+25}"
  - "Mode of {a=11..19}, {a+16}, {a}, {a+1}, {a+23}"
check:
  - problem: "Mean of {a=2..6}, {b=a+9}, {a}, {c=a+1}, {d=a+10}"
    say: In five games you score {a}, {b}, {a}, {c} and {d} points. What is your mean score?
  - problem: "Mean of {a=4|8|12}, 0, {b=a+6}, {c=a+10}"
    say: On four days you see {a}, 0, {b} and {c} birds. What is the mean number of birds a day? Give just the number.
  - problem: "Mode of {a=4..9}, {b=a+6}, {a}, {c=a+1}, {d=a+8}"
    say: Five children are aged {a}, {b}, {a}, {c} and {d}. What is the mode of their ages? Give just the number.
