title: Stacking tins
prompt: |
  A display has 1 tin in its top row, 2 in the next, and so on.
  Write `tins(rows)`, which returns how many tins a display with that many rows needs.
solution: |
  def tins(rows):
      count = 0
      for row in range(1, rows + 1):
          count += row
      return count
mistake: |
  def tins(rows):
      count = 0
      for row in range(1, rows):
          count += row
      return count
values:
  rows: {between: [11, 40]}
tests:
  - {call: "tins(3)", expect: "6"}
  - {call: "tins(5)", expect: "15"}
  - {call: "tins($rows)", hidden: true, times: 3}
hints:
  - How many tins are in each row of a display with three rows?
  - What has to be carried from one row to the next?
  - Run `print(tins(1), tins(2))` below your function. How many tins should those two displays need, and which row, if any, went uncounted?
