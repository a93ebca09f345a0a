title: The mean and the mode
grades: 6-8
explanation: >-
  The mean is what each value would be if the total were shared equally: add them all, then divide by how many there
  are. The mode is the value that appears most often.
practice:
  - "Mean of {a=2..6}, {a+9}, {a}, {a+1}, {a+10}"
  - "Mean of {a=3..8}, 0, {a+4}, {2*a+4}"
  - "Mean of {a=2..9}, {a+2}, {a+10}"
  - "Mode of {a=4..9}, {a+6}, {a}, {a+1}, {a+8}"
check:
  - problem: "Mean of {a=2..6}, {b=a+9}, {a}, {c=a+1}, {d=a+10}"
    say: In five games you score {a}, {b}, {a}, {c} and {d} points. What is your mean score?
  - problem: "Mean of {a=4|8|12}, 0, {b=a+6}, {c=a+10}"
    say: On four days you see {a}, 0, {b} and {c} birds. What is the mean number of birds a day?
  - problem: "Mode of {a=4..9}, {b=a+6}, {a}, {c=a+1}, {d=a+8}"
    say: Five children are aged {a}, {b}, {a}, {c} and {d}. What is the mode of their ages?
