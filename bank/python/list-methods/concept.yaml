title: Methods that change a list
order: 15
misconception: in-place-method-returns
explanation: |
  Unlike a string, a list can be changed. `append(x)` adds an item at the end, `extend(other)` adds several, and `insert(i, x)` adds one at an index.
  `remove(x)` takes out the first `x`, `sort()` puts the items in rising order, and `reverse()` turns the order round.
  All of these change the list that they are called on, and return `None`, not the list.
  The function `sorted(items)` is different: it leaves the list alone and returns a new one.
