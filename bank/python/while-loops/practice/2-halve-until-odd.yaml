title: Halve until odd
prompt: |
  Write `odd_part(number)`, which halves `number` as many times as it takes to reach an odd number, and returns that odd number.
  `number` is a whole number, at least 1.
solution: |
  def odd_part(number):
      while number % 2 == 0:
          number = number // 2
      return number
mistake: |
  def odd_part(number):
      if number % 2 == 0:
          number = number // 2
      return number
values:
  number: {pick: [28, 48, 72, 88, 104, 160, 208]}
tests:
  - {call: "odd_part(40)", expect: "5"}
  - {call: "odd_part(6)", expect: "3"}
  - {call: "odd_part(7)", expect: "7"}
  - {call: "odd_part(64)", expect: "1", hidden: true}
  - {call: "odd_part(1)", expect: "1", hidden: true}
  - {call: "odd_part($number)", hidden: true, times: 3}
hints:
  - Which numbers do you pass through when you work out `odd_part(40)` by hand?
  - Can you know, before you start, how many halvings a number needs?
  - Run your program with `print(number)` just under the line that halves it. Which numbers on the way down from 40 appear, and where does Python go after the last one?
