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

- id: assignments-happen-together
  subject: python
  grades: 9-12
  title: Neighbouring assignments happen together
  belief: two assignments, one after the other, both use the old values
  sound: Assignments run one at a time, so the second sees what the first has done.
  reteach: Have learners exchange the drinks in two full glasses, and then trace the two lines.
  hints:
    - What do the two variables hold just before line {line}?
    - 'Which value does line {line} read: the old one, or a newer one?'
    - Where is the old value by the time that line {line} needs it?

- id: calculating-updates-variable
  subject: python
  grades: 9-12
  title: Calculating with a variable changes it
  belief: a calculation with a variable changes that variable
  sound: An expression makes a new value, and leaves its variables as they were.
  reteach: Print a variable before and after a line that only adds 1 to it.
  hints:
    - Which variable does not hold what you expect?
    - What is different in your program after line {line} has run?
    - Where does the result of line {line} go?

- id: quotes-keep-the-variable
  subject: python
  grades: 9-12
  title: A name in quotes is still the variable
  belief: a variable's name inside quotes stands for its value
  sound: Quotes make literal text, which has no link to a variable of the same spelling.
  reteach: Print a name with and without quotes, and predict each line first.
  hints:
    - Which part of the failing example went differently from your plan?
    - Which parts of line {line} are text, and which are variables?
    - What exactly is the value of the quoted part of line {line}?

- id: conversion-in-place
  subject: python
  grades: 9-12
  title: Converting changes the variable
  belief: a function such as `int` or `str` changes the variable that it is given
  sound: A conversion gives back a new value, and leaves the variable as it was.
  reteach: Print a variable's type before and after a conversion that stands alone on its line.
  hints:
    - Which variable does not hold what you expect?
    - What does that variable hold just before line {line}, and just after it?
    - Where does the result of line {line} go?
