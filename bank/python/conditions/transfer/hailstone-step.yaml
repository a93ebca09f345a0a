title: Hailstone step
prompt: |
  In a number game, one move halves an even number, and turns an odd number into three times itself plus 1. The game ends at 1, so a move leaves 1 as it is.
  Write `move(number)`, which returns text such as `"Now at 16"` for the whole number reached after one move. `number` is at least 1.
  Use `elif`.
uses: [elif]
solution: |
  def move(number):
      if number % 2 == 0:
          number = number // 2
      elif number > 1:
          number = 3 * number + 1
      return "Now at " + str(number)
mistake: |
  def move(number):
      if number % 2 == 0:
          number = number // 2
      if number % 2 == 1 and number > 1:
          number = 3 * number + 1
      return "Now at " + str(number)
values:
  number: {between: [11, 99]}
tests:
  - {call: "move(5)", expect: '"Now at 16"'}
  - {call: "move(6)", expect: '"Now at 3"'}
  - {call: "move($number)"}
  - {call: "move(2)", expect: '"Now at 1"', hidden: true}
  - {call: "move(1)", expect: '"Now at 1"', hidden: true}
  - {call: "move(3)", expect: '"Now at 10"', hidden: true}
  - {call: "move(8)", expect: '"Now at 4"', hidden: true}
  - {call: "move($number)", hidden: true, times: 3}
