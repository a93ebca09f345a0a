title: Changing items in a loop
order: 16
misconception: loop-variable-writes-back
explanation: |
  In `for item in items:`, the name `item` is given each value in turn.
  Assigning to `item` only points that name at another value. The list keeps what it had.
  To change a list itself, assign to one of its positions, as in `items[2] = 9`.
  `range(len(items))` gives every position that a list has.
