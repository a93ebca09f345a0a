title: Climbing stairs
prompt: |
  You climb a staircase in strides of one step or two. Three steps can be climbed in 3 ways: 1+1+1, 1+2 and 2+1.
  Write `ways(steps)`, which returns the number of ways to climb `steps` steps, for `steps` from 1 to 10. Use recursion, with no loop.
recursive: true
solution: |
  def ways(steps):
      if steps <= 2:
          return steps
      return ways(steps - 1) + ways(steps - 2)
mistake: |
  def ways(steps):
      if steps <= 2:
          return steps
      ways(steps - 1) + ways(steps - 2)
values:
  few: {between: [4, 6]}
  many: {between: [7, 10]}
tests:
  - {call: "ways(3)", expect: "3"}
  - {call: "ways($few)"}
  - {call: "ways(1)", expect: "1", hidden: true}
  - {call: "ways(2)", expect: "2", hidden: true}
  - {call: "ways(10)", expect: "89", hidden: true}
  - {call: "ways($many)", hidden: true, times: 3}
