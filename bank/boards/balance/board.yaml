title: Balance
standard: 7.EE.B.4
topics: [equals_sign, one_step_equations, two_step_equations]
examples:
  term-leaves-one-side-only:
    problem: Solve 3x + 5 = 20
    answer: x = 20/3
    title: Keep the scales level
    sentence: When they solve an equation, my students subtract a number from one side only.
  equals-means-the-answer-is-next:
    problem: 8 + 4 = ? + 5
    answer: "12"
    title: What does the equals sign say?
    sentence: My students think that the equals sign means the answer comes next.
  number-crosses-with-same-sign:
    problem: Solve x − 3 = 8
    answer: x = 5
    title: Undoing a subtraction
    sentence: My students move a number to the other side of an equation without changing the operation.
