- id: try-carries-on
  practice: exceptions
  subject: python
  grades: 9-12
  title: A try block carries on after an error
  belief: after an error is handled, Python goes back to the next line of the `try` block
  sound: An error abandons the rest of the `try` block; after the `except` block, the program goes on below the whole statement.
  reteach: Put a print before and after a failing line in a try block, and have learners draw the path through the program before running it.
  hints:
    - In the failing example, which is the first line that goes wrong, and which line runs next?
    - Which parts of the block that starts on line {line} never run in that example?
    - 'Run the line `try: print("A"); int("?"); print("B")` with the line `except: print("C")` below it. Which letter is never printed?'
  examples:
    tests:
      - {stdin: "4", stdout: "8\nBye"}
      - {stdin: "four", stdout: "No\nBye"}
    line: 1
    has: |
      try:
          print(int(input()) * 2)
          print("Bye")
      except ValueError:
          print("No")
    near: {"\"No\"": "\"Oh\""}

- id: except-covers-earlier-lines
  practice: exceptions
  subject: python
  grades: 9-12
  title: Except catches what happened before the try
  belief: '`except` also catches an error from a line above the `try`'
  sound: '`except` catches only errors that happen while its own `try` block is running.'
  reteach: Have learners box the lines that a try block protects, and then mark the line that the error message names.
  hints:
    - Which line does the error name?
    - Has Python reached your `try` by the time that line {line} runs?
    - 'Run these three lines together: `int("?")`, then `try: print("A")`, then `except: print("B")`. Is either letter printed?'
  examples:
    tests:
      - {stdin: "4", stdout: "8"}
      - {stdin: "four", stdout: "No"}
    line: 1
    has: |
      n = int(input())
      try:
          print(n * 2)
      except ValueError:
          print("No")
    near: {"ValueError": "KeyError"}

- id: except-ends-the-program
  practice: exceptions
  subject: python
  grades: 9-12
  title: Except ends the program
  belief: the program stops once an `except` block has run
  sound: A handled error does not stop the program; the lines below the `try` statement run whether or not there was an error.
  reteach: Put a print below a whole try statement, and have learners predict whether it runs for a good input and for a bad one.
  hints:
    - In the failing example, what does your program do after it has dealt with the error?
    - Which line runs next when the block under line {line} has finished?
    - 'Run these three lines together: `try: int("?")`, then `except: print("A")`, then `print("B")`. Which letters are printed?'
  examples:
    tests:
      - {stdin: "4", stdout: "8"}
      - {stdin: "four", stdout: "No"}
    line: 3
    has: |
      try:
          n = int(input())
      except ValueError:
          print("No")
      print(n * 2)
    near: {"print(\"No\")": "print(\"No\"); exit()", "n * 2": "n * 3"}

- id: naming-an-exception-raises-it
  practice: exceptions
  subject: python
  grades: 9-12
  title: Naming an exception raises it
  belief: naming or creating an exception is enough to raise it
  sound: An exception is an ordinary value until `raise` is given it.
  reteach: Create an exception on one line and print something on the next; then run the same two lines with raise.
  hints:
    - In the failing example, which line did you expect to interrupt the program, and did it?
    - What happens to the value that line {line} makes?
    - Run `ValueError("oops"); print("still here")`. Does anything interrupt it?
  examples:
    tests:
      - {stdin: "4", stdout: "Age 4"}
      - {stdin: "-1", stdout: "No"}
    line: 4
    has: |
      try:
          age = int(input())
          if age < 0:
              ValueError("negative")
          print("Age", age)
      except ValueError:
          print("No")
    near: {"ValueError(\"negative\")": "raise KeyError(\"negative\")"}
