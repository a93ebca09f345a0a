- id: plus-before-times
  practice: arithmetic
  subject: python
  grades: 9-12
  title: Addition comes before multiplication
  belief: an addition or subtraction is worked out before the multiplication or division beside it
  sound: Python multiplies and divides before it adds and subtracts, unless brackets say otherwise.
  reteach: Have learners predict 2 + 3 * 4, run it, and then draw the tree of the calculation.
  hints:
    - How would you work out the failing example on paper, one step at a time?
    - Which operation on line {line} do you want to happen first?
    - Run a print of 1 plus 2 times 3, typed with Python's symbols in just that order. Do you get 9 or 7, and so which step did Python do first?
  examples:
    tests: {"mean(2, 4)": 3, "mean(10, 20)": 15}
    line: 2
    has: |
      def mean(a, b):
          return a + b / 2
    near: {"a + b": "a - b"}

- id: slash-gives-whole-number
  practice: division
  subject: python
  grades: 9-12
  title: A single slash gives a whole number
  belief: '`/` gives a whole number'
  sound: A single slash always gives a float; floor division gives the whole number.
  reteach: Share 7 sweets between 2 people, then compare what the two division operators say about it.
  hints:
    - What kind of number does the problem need here?
    - For the failing example, what exactly does the division on line {line} give?
    - Run `print(7 / 2, 8 / 2)`. What kind of number is each answer, and is that the kind that line {line} should give?
  examples:
    tests: {"boxes(13)": 2, "boxes(20)": 3}
    line: 2
    has: |
      def boxes(eggs):
          return eggs / 6
    near: {"6": "4"}

- id: double-slash-keeps-fraction
  practice: division
  subject: python
  grades: 9-12
  title: Floor division keeps the fraction
  belief: '`//` keeps the fraction of a division'
  sound: Floor division rounds down to a whole number.
  reteach: Have learners find the mean of 3 and 4 with each division operator, and say where the half went.
  hints:
    - How far is your result from the expected one?
    - For the failing example, what exactly does the division on line {line} give?
    - Run `print(7 // 2)`. What is half of 7 on paper, and which part of it has gone?
  examples:
    tests: {"half(3)": 1.5, "half(7)": 3.5}
    line: 2
    has: |
      def half(n):
          return n // 2
    near: {"2": "3"}

- id: caret-is-power
  practice: arithmetic
  subject: python
  grades: 9-12
  title: The caret raises to a power
  belief: '`^` raises a number to a power'
  sound: In Python the caret is exclusive or, which works on the bits of whole numbers.
  reteach: Have learners predict and then run 3 ^ 2, and look the symbol up in Python's table of operators.
  hints:
    - What does the failing example come to on paper?
    - Which part of line {line} gives a different number from your calculator?
    - Run `print(3 ^ 2, 2 ^ 2)`. What are 3 squared and 2 squared, and is that what this symbol worked out?
  examples:
    tests: {"area(3)": 9, "area(5)": 25}
    line: 2
    has: |
      def area(side):
          return side ^ 2
    near: {"^ 2": "* 2"}
