title: Double it
prompt: |
  One line is typed. If it is a whole number, print its double, as in `Double: 14`. Otherwise print `Not a whole number`.
  Either way, finish with the line `Goodbye`. For `seven`, print exactly:

  `Not a whole number`

  `Goodbye`

  Use `try` and `except`.
uses: [try]
starter: |
  # Read what is typed, and be ready for it to go wrong.
solution: |
  try:
      number = int(input())
      print("Double:", number * 2)
  except ValueError:
      print("Not a whole number")
  print("Goodbye")
mistake: |
  try:
      number = int(input())
      print("Double:", number * 2)
      print("Goodbye")
  except ValueError:
      print("Not a whole number")
values:
  number: {between: [11, 90]}
tests:
  - {stdin: "7", stdout: "Double: 14\nGoodbye"}
  - {stdin: "seven", stdout: "Not a whole number\nGoodbye"}
  - {stdin: "-3", stdout: "Double: -6\nGoodbye", hidden: true}
  - {stdin: "2.5", stdout: "Not a whole number\nGoodbye", hidden: true}
  - {stdin: "$number", hidden: true, times: 3}
hints:
  - Which step can fail, and what is the name of its error?
  - Which lines of output depend on that step, and which are wanted every time?
  - When that step fails, which lines of your program are skipped?
