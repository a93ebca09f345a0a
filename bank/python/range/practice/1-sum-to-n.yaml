title: Sum to n
prompt: Write `total(n)`, which returns the sum of the whole numbers from 1 to `n`.
solution: |
  def total(n):
      result = 0
      for number in range(1, n + 1):
          result += number
      return result
mistake: |
  def total(n):
      result = 0
      for number in range(1, n):
          result += number
      return result
values:
  n: {between: [11, 90]}
tests:
  - {call: "total(3)", expect: "6"}
  - {call: "total(1)", expect: "1"}
  - {call: "total(10)", expect: "55"}
  - {call: "total($n)", hidden: true, times: 3}
hints:
  - How would you work out `total(3)` on paper, one number at a time?
  - What do you need to remember between one number and the next?
  - Run `print(total(2), total(4))` below your function. How far is each from the sum on paper, and which number would account for that?
