title: Edge of the board
prompt: |
  The rows and columns of a square board are each numbered from 1 to `size`.
  A square is on the edge if its row is the first or the last, or if its column is.
  Write `on_edge(row, column, size)`, which returns `True` or `False`.
  Use `or`.
uses: [or]
solution: |
  def on_edge(row, column, size):
      if row == 1 or row == size or column == 1 or column == size:
          return True
      return False
mistake: |
  def on_edge(row, column, size):
      if row == 1 or size or column == 1 or size:
          return True
      return False
values:
  inner: {between: [2, 5]}
  any: {between: [1, 6]}
  size: {between: [6, 10]}
tests:
  - {call: "on_edge(1, 4, 8)", expect: "True"}
  - {call: "on_edge($inner, $inner, $size)"}
  - {call: "on_edge(2, 2, 3)", expect: "False", hidden: true}
  - {call: "on_edge(8, 3, 8)", expect: "True", hidden: true}
  - {call: "on_edge(3, 1, 5)", expect: "True", hidden: true}
  - {call: "on_edge(2, 5, 5)", expect: "True", hidden: true}
  - {call: "on_edge(1, 1, 1)", expect: "True", hidden: true}
  - {call: "on_edge(4, 2, 5)", expect: "False", hidden: true}
  - {call: "on_edge(2, 4, 5)", expect: "False", hidden: true}
  - {call: "on_edge(8, 8, 9)", expect: "False", hidden: true}
  - {call: "on_edge($any, $any, $size)", hidden: true, times: 3}
