- id: recursion-moves-by-itself
  practice: recursion
  subject: python
  grades: 9-12
  title: Arguments change by themselves in recursion
  belief: the arguments of a recursive call move towards the stopping case by themselves
  sound: Each call gets exactly the values that it is passed.
  reteach: Write out the arguments of the first four calls, one under another.
  hints:
    - Which values make your function stop calling itself?
    - Which values does the call on line {line} receive the first time, and the second?
    - Press Step through and watch the parameters for the first three calls. How do they differ from call to call, and when would they reach your stopping case?
  examples:
    tests: {"factorial(3)": 6}
    line: 4
    has: |
      def factorial(n):
          if n == 0:
              return 1
          return n * factorial(n)
    near: {"* factorial(n)": "* factorial(n + 1)"}

- id: recursion-stops-by-itself
  practice: recursion
  subject: python
  grades: 9-12
  title: Recursion stops by itself
  belief: a recursion stops by itself when there is nothing left to do
  sound: A function keeps calling itself until it reaches a case that it answers without a call.
  reteach: Follow the calls on paper past zero, and ask what would ever end them.
  hints:
    - What is the smallest input that the problem allows, and what is its answer?
    - What does line {line} do when it is given that smallest input?
    - Press Step through and watch the parameter from call to call. When it reaches the smallest input that makes sense, what does your function do next?
  examples:
    tests: {"total(3)": 6}
    line: 2
    has: |
      def total(n):
          return n + total(n - 1)
    near: {"return n +": "if n == 9:\n        return 0\n    return n +"}

- id: recursive-calls-share-variables
  practice: recursion
  subject: python
  grades: 9-12
  title: Recursive calls share their variables
  belief: a recursive call adds to the same local variables as the call that made it
  sound: Every call has its own local variables, and its work reaches the caller only as its result.
  reteach: Draw one box for each call, each with its own copy of the variable.
  hints:
    - How much of the work shows up in your final answer?
    - Where does the result of the call on line {line} go?
    - Run your program with a print of your running result just above line {line}, and another just under it. Within one call, does the inner call's work make any difference to it?
  examples:
    tests: {"total([1, 2, 3])": 6}
    line: 5
    has: |
      def total(items):
          found = 0
          if items:
              found += items[0]
              total(items[1:])
          return found
    near: {"total(items[1:])": "found -= total(items[1:])"}
