title: Add up a list
prompt: |
  Write `add_up(numbers)`, which returns the sum of a list of numbers, or 0 for an empty list.
  Use recursion, with no loop and without `sum`.
solution: |
  def add_up(numbers):
      if len(numbers) == 0:
          return 0
      return numbers[0] + add_up(numbers[1:])
mistake: |
  def add_up(numbers):
      if len(numbers) == 0:
          return 0
      numbers[0] + add_up(numbers[1:])
values:
  numbers: {between: [11, 60], count: [2, 6]}
tests:
  - {call: "add_up([])", expect: "0"}
  - {call: "add_up([5])", expect: "5"}
  - {call: "add_up([2, 3, 4])", expect: "9"}
  - {call: "add_up($numbers)", hidden: true, times: 4}
hints:
  - Which list is so small that you know its sum without adding anything?
  - For `add_up([5])`, what does the inner call give, and what does the outer call give?
  - What becomes of the value that your last line works out?
