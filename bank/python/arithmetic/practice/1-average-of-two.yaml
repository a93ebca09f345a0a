title: Average of two
prompt: |
  Write `average(first, second)`, which returns the number halfway between the two: their sum, divided by 2.
starter: |
  def average(first, second):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def average(first, second):
      answer = (first + second) / 2
      return answer
mistake: |
  def average(first, second):
      answer = first + second / 2
      return answer
values:
  number: {between: [11, 99]}
tests:
  - {call: "average(4, 8)", expect: "6.0"}
  - {call: "average(10, 5)", expect: "7.5"}
  - {call: "average(0, 0)", expect: "0.0", hidden: true}
  - {call: "average($number, $number)", hidden: true, times: 4}
hints:
  - Which two steps do you take to work out `average(4, 8)` by hand, and in which order?
  - In which order does Python carry out the operations in your calculation?
  - Run `print(average(8, 0), average(0, 8))` below your function. Both should be 4, so which of the two numbers is your calculation really dividing?
