title: Counting with range
order: 8
misconception: range-includes-stop
explanation: |
  `range(start, stop)` gives whole numbers one after another, for a loop to work through.
  It begins at `start` and ends just before `stop`, so `range(2, 5)` gives 2, 3 and 4.
  A third value sets the size of each step.
