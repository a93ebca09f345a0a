- id: in-place-method-returns
  practice: list-methods
  subject: python
  grades: 9-12
  title: A method that changes a list gives it back
  belief: a method that changes a collection, such as `sort` or `append`, also gives it back
  sound: Methods such as sort, reverse and append change the collection itself, and give back None.
  reteach: Print both the result of a call of sort and the list afterwards.
  hints:
    - At which point does your collection go missing?
    - What value does the method call on line {line} give back?
    - 'Run your program with two prints just above line {line}: one of the method call alone, and then one of the collection. Which of the two shows the method''s work, and what does the other show?'
  examples:
    tests: {"ordered([2, 1])": [1, 2]}
    line: 2
    has: |
      def ordered(items):
          items = items.sort()
          return items
    near: {"items = items.sort()": "items.sort(reverse=True)"}

- id: assignment-copies
  practice: aliasing
  subject: python
  grades: 9-12
  title: Assignment makes a copy
  belief: giving a list or dictionary a second name makes a separate copy of it
  sound: Assignment gives the same object another name, so a change shows through both.
  reteach: Draw names as labels tied to one list, then change the list through either label.
  hints:
    - Which value in the failing example changed when you did not expect it to?
    - How many separate collections exist after line {line} has run?
    - Run `q = [7]; z = q; z[0] = 9; print(q)`. Only `z` was touched, so what does `q` show, and how many lists are there?
  examples:
    tests: {"both([1])": [[1], [1, 0]]}
    line: 2
    has: |
      def both(old):
          new = old
          new.append(0)
          return [old, new]
    near: {"new = old": "new = old[:]", "(0)": "(1)"}

- id: parameter-is-a-copy
  practice: aliasing
  subject: python
  grades: 9-12
  title: A parameter is a copy
  belief: a function gets its own copy of a list or dictionary that is passed to it
  sound: A parameter is another name for the caller's own list, so a change to it is seen by the caller.
  reteach: Draw the caller's name and the parameter as two labels on one list, then step through a call that appends to it.
  hints:
    - What should the caller's own value hold once your function has finished?
    - Whose list or dictionary is line {line} changing?
    - Run `q = [7]; z = q; z[0] = 9; print(q)`. A parameter gets its value in the same way as `z` does here. What happened to `q`, and how many lists are there?
  examples:
    tests: {"a = [1]; [longer(a), a]": [[1, 0], [1]]}
    line: 2
    has: |
      def longer(old):
          old.append(0)
          return old
    near: {"old.append(0)": "old = old + [1]"}

- id: repeated-rows-are-separate
  practice: aliasing
  subject: python
  grades: 9-12
  title: Repeating a list copies its rows
  belief: repeating a list with `*` makes separate copies of the lists inside it
  sound: Repeating a list repeats references, so every row is the same object.
  reteach: Change one cell of such a grid, print it, and draw the arrows that explain the result.
  hints:
    - When your program changes one cell, how many cells look different?
    - How many separate inner collections does line {line} create?
    - Run `q = [[7]] * 3; q[0][0] = 9; print(q)`. How many nines did you store, how many appear, and so how many rows are there really?
  examples:
    tests: {"corner(2)": [[1, 0], [0, 0]]}
    line: 2
    has: |
      def corner(n):
          grid = [[0] * n] * n
          grid[0][0] = 1
          return grid
    near: {"[[0] * n] * n": "[[1] * n for _ in range(n)]"}
