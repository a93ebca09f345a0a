title: A corrected mark
prompt: |
  Write `corrected(marks, position, mark)`, which returns a list like `marks` but with `mark` at index `position`.
  The caller's list is the official record, and must stay as it was. `position` is always a valid index.
solution: |
  def corrected(marks, position, mark):
      draft = marks.copy()
      draft[position] = mark
      return draft
mistake: |
  def corrected(marks, position, mark):
      draft = marks
      draft[position] = mark
      return draft
values:
  marks: {between: [10, 60], count: [3, 6]}
  position: {between: [0, 2]}
  mark: {between: [61, 99]}
tests:
  - {call: "corrected([4, 5, 6], 1, 9)", expect: "[4, 9, 6]"}
  - {call: "record = [4, 5, 6]; corrected(record, 0, 7); record", expect: "[4, 5, 6]"}
  - {call: "record = [2]; (corrected(record, 0, 3), record)", expect: "([3], [2])", hidden: true}
  - {call: "corrected([5, 5, 5], 2, 9)", expect: "[5, 5, 9]", hidden: true}
  - {call: "record = $marks; (corrected(record, $position, $mark), record)", hidden: true, times: 3}
hints:
  - What does each of the two examples check?
  - Which list does your program change, and who else can see that list?
  - Run `q = [7]; z = q; z[0] = 9; print(q)`. Only `z` was touched, so what does `q` show, and how many lists are there?
