title: Any negative?
prompt: |
  Write `has_negative(numbers)`, which returns `True` if any number in the list is below zero, and `False` otherwise.
  The list is never empty.
solution: |
  def has_negative(numbers):
      for number in numbers:
          if number < 0:
              return True
      return False
mistake: |
  def has_negative(numbers):
      for number in numbers:
          if number < 0:
              return True
          else:
              return False
values:
  numbers: {between: [-9, 30], count: [3, 6]}
tests:
  - {call: "has_negative([-2, 5])", expect: "True"}
  - {call: "has_negative([4, 1, -3])", expect: "True"}
  - {call: "has_negative([6, 8])", expect: "False"}
  - {call: "has_negative([0, 0])", expect: "False", hidden: true}
  - {call: "has_negative([7, -1, 7])", expect: "True", hidden: true}
  - {call: "has_negative([-1])", expect: "True", hidden: true}
  - {call: "has_negative([3, -0.5])", expect: "True", hidden: true}
  - {call: "has_negative($numbers)", hidden: true, times: 3}
hints:
  - After seeing only the first number in `has_negative([4, 1, -3])`, what can you be sure of?
  - How many numbers does your program look at before it answers?
  - Run your program with a print of the current number as the first line inside your loop. Does the -3 of the second example ever appear, and what could end the loop before its turn?
