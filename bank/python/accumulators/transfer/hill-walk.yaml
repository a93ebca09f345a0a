title: Hill walk
prompt: |
  A walker's watch records each change in height: positive for a climb and negative for a descent.
  Write `up_and_down(changes)`, which returns two numbers: the total metres climbed, and the total metres descended.
  Neither total is negative, and both are 0 for an empty list. `return a, b` returns two values.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def up_and_down(changes):
      up = 0
      down = 0
      for change in changes:
          if change > 0:
              up += change
          else:
              down -= change
      return up, down
mistake: |
  def up_and_down(changes):
      for change in changes:
          up = 0
          down = 0
          if change > 0:
              up += change
          else:
              down -= change
      return up, down
values:
  changes: {between: [-40, 40], count: [4, 7]}
tests:
  - {call: "up_and_down([30, -10, 5, -20])", expect: "(35, 30)"}
  - {call: "up_and_down($changes)"}
  - {call: "up_and_down([])", expect: "(0, 0)", hidden: true}
  - {call: "up_and_down([-4, -6, 0])", expect: "(0, 10)", hidden: true}
  - {call: "up_and_down([1, -1])", expect: "(1, 1)", hidden: true}
  - {call: "up_and_down([2, 2, 7])", expect: "(11, 0)", hidden: true}
  - {call: "up_and_down([-3, 8, 0, -3, 1])", expect: "(9, 6)", hidden: true}
  - {call: "up_and_down($changes)", hidden: true, times: 3}
