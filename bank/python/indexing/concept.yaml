title: Positions in a list
order: 12
misconception: index-starts-at-one
explanation: |
  `items[i]` picks one item of a list, or one character of a text, by its index.
  An index says how far the item is from the start, so indexes begin at 0: in `"cat"`, index 1 is `"a"`.
  `len(items)` counts the items, and an index as large as that is already past the end.
  Negative indexes count back from the end, beginning with -1.
