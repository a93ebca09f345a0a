title: Is it there?
prompt: |
  Write `holds(items, wanted)`, which returns `True` if `wanted` is one of the items of the list, and `False` if it is not.
  Use recursion, with no loop.
recursive: true
solution: |
  def holds(items, wanted):
      if len(items) == 0:
          return False
      if items[0] == wanted:
          return True
      return holds(items[1:], wanted)
mistake: |
  def holds(items, wanted):
      if len(items) == 0:
          return False
      if items[0] == wanted:
          return True
      holds(items[1:], wanted)
values:
  items: {between: [11, 18], count: [3, 6]}
  wanted: {between: [11, 18]}
tests:
  - {call: "holds([], 4)", expect: "False"}
  - {call: "holds([4, 9], 4)", expect: "True"}
  - {call: "holds([2, 3, 5], 5)", expect: "True"}
  - {call: "holds([2, 3], 7)", expect: "False"}
  - {call: "holds([8, 9], 3)", expect: "False", hidden: true}
  - {call: "holds([1, 6, 2], 6)", expect: "True", hidden: true}
  - {call: "holds([0], 0)", expect: "True", hidden: true}
  - {call: "holds([2, -2], -2)", expect: "True", hidden: true}
  - {call: "holds($items, $wanted)", hidden: true, times: 4}
hints:
  - For which lists can you answer at once, without another call?
  - For `holds([2, 3, 5], 5)`, which call finds the item, and which call does the test hear from?
  - Run `print(holds([7], 7), holds([1, 7], 7))` below your function. Both end in a call that finds the 7, so what happens to its answer on the way back?
