title: Coordinate graph
standard: 8.F.B.4
topics: [slope]
examples:
  slope-is-run-over-rise:
    problem: Slope through (1, 3) and (4, 9)
    answer: 1/2
    title: Rise over run, or run over rise?
    sentence: My students calculate slope as run over rise.
  slope-and-intercept-swapped:
    problem: Intercept of y = 2x + 5
    answer: "2"
    title: Which number is the intercept?
    sentence: My students mix up the slope and the y-intercept in y = mx + b.
