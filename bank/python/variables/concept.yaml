title: Variables
order: 1
misconception: variable-remembers-formula
explanation: |
  A variable is a name for a value. `=` works out its right side once, and stores the result under the name on its left.
  After `a = 2` and `b = a * 3`, `b` holds the number 6, not the formula, so a later `a = 10` leaves `b` at 6.
  Lines run from top to bottom, and `a = a + 1` gives `a` a new value made from its old one.
  Your lines go inside a function: the names in its brackets already hold values, and the `return` line hands back the answer.
