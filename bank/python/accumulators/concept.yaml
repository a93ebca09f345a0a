title: Running totals
order: 9
misconception: accumulator-reset-in-loop
explanation: |
  `for item in items:` runs its indented lines once for each item of a list, or each character of a text.
  To build one answer from many items, keep it in a variable that every turn updates: `x += 2` is short for `x = x + 2`.
  Every line inside the loop runs again on every turn, while a line before the loop runs only once.
  So where a variable gets its starting value decides how much it remembers.
