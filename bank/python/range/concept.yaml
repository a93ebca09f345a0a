title: Counting with range
order: 8
misconception: range-includes-stop
explanation: |
  `range(start, stop)` gives whole numbers one after another, for a `for` loop to work through.
  It begins at `start` and ends just before `stop`, so `range(2, 5)` gives 2, 3 and 4.
  A third value sets the size of each step: `range(9, 0, -3)` gives 9, 6 and 3.
  `list(range(2, 5))` collects the numbers in a list, `[2, 3, 4]`.
