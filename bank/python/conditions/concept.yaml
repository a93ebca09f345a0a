title: Choosing with conditions
order: 6
misconception: separate-ifs-exclude
explanation: |
  `if` runs its indented lines only when its condition, such as `x > 3` or `x == 0`, is true.
  In a chain of `if`, `elif` and `else`, Python runs the first branch whose condition is true and skips the others.
  Each new `if` starts a new decision, which is tested whatever happened above it, with the values as they are by then.
  An `else` belongs only to the chain that it ends.
