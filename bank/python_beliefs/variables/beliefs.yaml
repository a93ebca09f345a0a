- id: variable-remembers-formula
  practice: variables
  subject: python
  grades: 9-12
  title: A variable remembers its formula
  belief: a variable worked out from others updates when they change later
  sound: An assignment stores the value of that moment, and not the formula that gave it.
  reteach: Trace three assignments in a table with one column for each variable, and ask which cells the last line touches.
  hints:
    - At what moment does each of your variables get its value?
    - When line {line} runs, which values do the names on its right hold?
    - Run `q = 5; z = q - 1; q = 9; print(z)`. Do you get 4 or 8, and so at what moment was `z` worked out?
  examples:
    tests: {"bill(3, 2)": 9, "bill(5, 1)": 10}
    line: 2
    has: |
      def bill(price, count):
          total = price * count
          count += 1
          return total
    near: {"price * count": "price + count"}

- id: assignments-happen-together
  practice: variables
  subject: python
  grades: 9-12
  title: Neighbouring assignments happen together
  belief: two assignments, one after the other, both use the old values
  sound: Assignments run one at a time, so the second sees what the first has done.
  reteach: Have learners exchange the drinks in two full glasses, and then trace the two lines.
  hints:
    - What do the two variables hold just before line {line}?
    - 'Which value does line {line} read: the old one, or a newer one?'
    - Run `q = 1; q = 2; z = q; print(q, z)`. Which value did `z` get, and is the 1 still anywhere?
  examples:
    tests: {"swap(1, 2)": [2, 1]}
    line: 3
    has: |
      def swap(a, b):
          a = b
          b = a
          return [a, b]
    near: {"a = b\n    b = a": "old = a\n    a = b\n    old = b"}

- id: calculating-updates-variable
  practice: variables
  subject: python
  grades: 9-12
  title: Calculating with a variable changes it
  belief: a calculation with a variable changes that variable
  sound: An expression makes a new value, and leaves its variables as they were.
  reteach: Print a variable before and after a line that only adds 1 to it.
  hints:
    - Which variable does not hold what you expect?
    - What is different in your program after line {line} has run?
    - Run `q = 5; q - 1; print(q)`. What does `q` hold at the end, and where did the 4 go?
  examples:
    tests: {"older(7)": 8}
    line: 2
    has: |
      def older(age):
          age + 1
          return age
    near: {"age + 1": "age += 2"}

- id: quotes-keep-the-variable
  practice: variables
  subject: python
  grades: 9-12
  title: A name in quotes is still the variable
  belief: a variable's name inside quotes stands for its value
  sound: Quotes make literal text, which has no link to a variable of the same spelling.
  reteach: Print a name with and without quotes, and predict each line first.
  hints:
    - Which part of the failing example went differently from your plan?
    - Which parts of line {line} are text, and which are variables?
    - Run `q = 5; print("q")`. Does the 5 appear, and what did Python make of the letter in quotes?
  examples:
    tests: {"greet('Al')": "Hi Al"}
    line: 2
    has: |
      def greet(name):
          return "Hi " + "name"
    near: {"\"Hi \" + \"name\"": "\"Hi\" + name"}
