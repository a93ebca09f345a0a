- id: range-includes-stop
  practice: range
  subject: python
  grades: 9-12
  title: Range includes its stop value
  belief: "`range` includes its stop value"
  sound: A range stops just before its stop value.
  reteach: Have learners predict and then print the numbers in three short ranges, and mark each stop value as a fence that is never reached.
  hints:
    - Which is the last number that the problem needs you to use?
    - For the smallest failing example, which numbers does the range on line {line} really produce?
    - Run `print(list(range(4, 7)))`. Which number did you expect that is not there?
  examples:
    tests: {"total(3)": 6, "total(4)": 10}
    line: 2
    has: |
      def total(n):
          return sum(range(1, n))
    near: {"1, n": "2, n + 1"}

- id: range-starts-at-one
  practice: range
  subject: python
  grades: 9-12
  title: Range starts at 1
  belief: '`range(n)` counts from 1 up to and including `n`'
  sound: With one argument, a range starts at 0 and stops just before that value.
  reteach: Have learners predict and then print the numbers in a range of 3.
  hints:
    - Which are the first and last numbers that the problem needs?
    - For the smallest failing example, which numbers does the range on line {line} really produce?
    - Run `print(list(range(4)))`. Which number is there that you did not expect, and which is missing?
  examples:
    tests: {"factorial(3)": 6, "factorial(4)": 24}
    line: 3
    has: |
      def factorial(n):
          result = 1
          for k in range(n):
              result *= k
          return result
    near: {"*= k": "+= k + 1"}

- id: range-finds-its-direction
  practice: range
  subject: python
  grades: 9-12
  title: A range finds its own direction
  belief: '`range` counts down by itself when it starts above its stop value'
  sound: '`range` counts down only with a negative step; otherwise such a range is empty.'
  reteach: List a range from a larger number to a smaller, with and without a negative step.
  hints:
    - How many turns does your loop take?
    - Which numbers does the range on line {line} really hold?
    - Run `print(list(range(4, 7)))`, and then `print(list(range(7, 4)))`. What does the second hold, and which way was it trying to count?
  examples:
    tests: {"countdown(3)": [3, 2, 1]}
    line: 2
    has: |
      def countdown(n):
          return list(range(n, 0))
    near: {"n, 0": "n, 0, -2"}
