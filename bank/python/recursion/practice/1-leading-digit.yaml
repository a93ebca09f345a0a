title: Leading digit
prompt: |
  Write `leading_digit(number)`, which returns the first digit of a whole number that is 0 or more.
  Use recursion, with no loop.
recursive: true
solution: |
  def leading_digit(number):
      if number < 10:
          return number
      return leading_digit(number // 10)
mistake: |
  def leading_digit(number):
      if number < 10:
          return number
      leading_digit(number // 10)
values:
  number: {between: [100, 99999]}
tests:
  - {call: "leading_digit(7)", expect: "7"}
  - {call: "leading_digit(352)", expect: "3"}
  - {call: "leading_digit(10)", expect: "1"}
  - {call: "leading_digit(0)", expect: "0", hidden: true}
  - {call: "leading_digit(9)", expect: "9", hidden: true}
  - {call: "leading_digit(905)", expect: "9", hidden: true}
  - {call: "leading_digit(1000)", expect: "1", hidden: true}
  - {call: "leading_digit($number)", hidden: true, times: 4}
hints:
  - For which numbers do you know the answer at once, and how is `leading_digit(352)` related to a smaller problem?
  - How many calls are made for `leading_digit(352)`, and what does each one hand back?
  - Run `print(leading_digit(4), leading_digit(46))` below your function. Both end in a call that finds the 4, so what happens to it on the way back?
