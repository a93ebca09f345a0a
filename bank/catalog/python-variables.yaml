- id: variable-remembers-formula
  subject: python
  grades: 9-12
  title: A variable remembers its formula
  belief: a variable worked out from others updates when they change later
  sound: An assignment stores the value of that moment, and not the formula that gave it.
  reteach: Trace three assignments in a table with one column for each variable, and ask which cells the last line touches.
  hints:
    - At what moment does each of your variables get its value?
    - When line {line} runs, which values do the names on its right hold?
    - After line {line} has run, what happens to its result when those other values move on?
