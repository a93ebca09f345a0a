title: Two names, one list
order: 17
misconception: assignment-copies
explanation: |
  `b = a` does not make a new list. It gives the same list a second name, so a change made through `b` shows through `a` too.
  A list passed to a function is shared with the caller in the same way.
  `a.copy()`, `list(a)` and `a[:]` each make a separate list that holds the same items.
