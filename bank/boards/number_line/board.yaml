title: Number line
standard: 7.NS.A.1
topics: [adding_negative_numbers]
examples:
  subtracting-makes-smaller:
    problem: 3 − (−5)
    answer: "−2"
    title: Taking away a negative
    sentence: My students think that subtracting always makes a number smaller.
