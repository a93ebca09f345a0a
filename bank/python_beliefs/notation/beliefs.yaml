- id: equals-compares
  practice: conditions
  subject: python
  grades: 9-12
  title: A single equals sign compares
  belief: '`=` asks whether two values are equal'
  sound: A single equals sign stores a value; comparing for equality has its own operator.
  reteach: Have learners read lines aloud, saying "becomes" for one sign and "is equal to?" for the other.
  hints:
    - Is line {line} meant to ask a question, or to give an order?
    - What job does each symbol on line {line} do in Python?
    - Run `q = 1; q = 2; print(q)` with nothing else in the editor. Did the middle statement ask a question about `q`, or change it?
  examples:
    tests: {"zero(0)": true, "zero(1)": false}
    line: 2
    has: |
      def zero(n):
          if n = 0:
              return True
          return False
    near: {"n = 0:": "n == round(0, ndigits=1)"}

- id: double-equals-assigns
  practice: variables
  subject: python
  grades: 9-12
  title: A double equals sign stores
  belief: '`==` stores a value in a variable'
  sound: A double equals sign only asks whether two values are equal, and changes nothing.
  reteach: Print a variable before and after a comparison that stands alone on its line.
  hints:
    - Which variable does not hold what you expect?
    - What is different in your program after line {line} has run?
    - Run `q = 1; q == 2; print(q)`. What does `q` hold at the end, and so what did the middle statement do?
  examples:
    tests: {"cap(20)": 10}
    line: 3
    has: |
      def cap(n):
          if n > 10:
              n == 10
          return n
    near: {"n == 10": "n = 11"}

- id: colon-assigns
  practice: variables
  subject: python
  grades: 9-12
  title: A colon stores a value
  belief: a colon stores a value in a variable
  sound: A colon after a name only describes its type; assignment uses an equals sign.
  reteach: Run a name, a colon and a number, then try to print the name.
  hints:
    - Where does each of your variables get its first value?
    - What does the name on line {line} hold once that line has run?
    - 'Just above line {line}, run `q: 5; print(q)`. What does Python say about `q`, and so what did the colon store?'
  examples:
    tests: {"double(2)": 4}
    line: 2
    has: |
      def double(n):
          result: n * 2
          return result
    near: {"result: n * 2": "result: int = n * 3"}

- id: assignment-goes-rightwards
  practice: variables
  subject: python
  grades: 9-12
  title: Assignment goes from left to right
  belief: an assignment copies the value on its left into the name on its right
  sound: The right side is worked out, and stored in the name on the left.
  reteach: Draw an arrow over each assignment, and trace which of the two boxes changes.
  hints:
    - Which variable is meant to get a new value on line {line}?
    - Which side of line {line} does Python work out first?
    - Run `q = 1; z = 2; q = z; print(q, z)` with nothing else in the editor. Which name got a new value, and on which side of the sign was it?
  examples:
    tests: {"add(1, 2)": 3}
    line: 2
    has: |
      def add(a, b):
          a + b = total
          return total
    near: {"a + b = total": "total = a - b"}

- id: def-is-optional
  practice: variables
  subject: python
  grades: 9-12
  title: A heading alone defines a function
  belief: a name with brackets and a colon is enough to define a function
  sound: A definition starts with the keyword def; without it, Python sees a call.
  reteach: Put a definition and a call side by side, and have learners list every difference.
  hints:
    - What is line {line} meant to create?
    - How can Python tell whether line {line} makes a function or uses one?
    - Run `print("hi")` with nothing else in the editor, and then `print("hi"):`. Does a colon turn a call into a definition, and what else does the starter's first line have?
  examples:
    tests: {"double(2)": 4}
    line: 1
    has: |
      double(n):
          return n * 2
    near: {"double(n):": "def double(n)"}

- id: keyword-as-name
  practice: variables
  subject: python
  grades: 9-12
  title: A keyword can be a name
  belief: one of Python's own keywords can be used as a variable's name
  sound: Keywords are reserved for the language, and cannot name anything.
  reteach: Show the list of keywords, and have learners spot them by their colour in the editor.
  hints:
    - Which words on line {line} did you choose yourself?
    - Does the editor colour any word on line {line} differently from your other variables?
    - Run `q = 1; print("fine")` with nothing else in the editor, and then again with each of your own names from line {line} where the `q` is. Which name does Python refuse?
  examples:
    tests: {"fare(2)": 6}
    line: 2
    has: |
      def fare(zones):
          pass = zones * 3
          return pass
    near: {"pass": "passes", "* 3": "* * 3"}

- id: indentation-is-optional
  practice: variables
  subject: python
  grades: 9-12
  title: Indentation is only for looks
  belief: lines belong to the heading above them however they are indented
  sound: Indentation is the only thing that tells Python which lines are in a block.
  reteach: Have learners draw a box around each block, using only the left edge of the lines.
  hints:
    - Which lines are meant to belong together?
    - Which heading is line {line} meant to belong to?
    - Run `print(1)` with `print(2)` below it and nothing else in the editor, and then again with two spaces in front of the second. Does Python ignore the spaces, and what do those on line {line} tell it?
  examples:
    tests: {"double(2)": 4}
    line: 2
    has: |
      def double(n):
      result = n * 2
      return result
    near: {"\nresult": "\n    result"}

- id: plus-plus-counts
  practice: variables
  subject: python
  grades: 9-12
  title: Doubled signs count up or down
  belief: '`++` or `--` changes a variable by one'
  sound: Python has no such operators; a variable changes only by assignment.
  reteach: Show that two signs in front of a number are read as two separate signs.
  hints:
    - What should the value of your counter be after one step?
    - Does anything on line {line} store a new value?
    - Run `q = 5; --q; print(q)` with nothing else in the editor, and then the same with two plus signs. Does `q` ever move from 5?
  examples:
    tests: {"following(1)": 2}
    line: 2
    has: |
      def following(n):
          ++n
          return n
    near: {"++n": "n += 2"}
