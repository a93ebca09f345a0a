title: From here to there
prompt: |
  Write `section(items, first, last)`, which returns a list of the items from index `first` to index `last`, both included.
  Both indexes exist, and `first` is never after `last`.
solution: |
  def section(items, first, last):
      return items[first:last + 1]
mistake: |
  def section(items, first, last):
      return items[first:last]
values:
  items: {between: [11, 60], count: [6, 8], distinct: true}
  first: {between: [0, 2]}
  last: {between: [3, 5]}
tests:
  - {call: "section([5, 6, 7, 8], 1, 2)", expect: "[6, 7]"}
  - {call: "section([4, 9], 0, 0)", expect: "[4]"}
  - {call: "section([1, 2, 3], 0, 2)", expect: "[1, 2, 3]"}
  - {call: "section([7, 7, 8, 7, 9], 3, 4)", expect: "[7, 9]", hidden: true}
  - {call: "section($items, $first, $last)", hidden: true, times: 4}
hints:
  - How many items should `section([5, 6, 7, 8], 1, 2)` give?
  - Which item, if any, is missing from your result, and what is its index?
  - Run `print(section([0, 1, 2, 3], 1, 2))` below your function. Each item there is its own index. Which of the two ends made it into the result?
