title: Double everything
prompt: |
  Write `double_all(numbers)`, which doubles every number in the list that it is given, and returns that same list.
solution: |
  def double_all(numbers):
      for index in range(len(numbers)):
          numbers[index] = numbers[index] * 2
      return numbers
mistake: |
  def double_all(numbers):
      for number in numbers:
          number = number * 2
      return numbers
values:
  numbers: {between: [11, 60], count: [2, 6]}
tests:
  - {call: "double_all([1, 2, 3])", expect: "[2, 4, 6]"}
  - {call: "mine = [5, 10]; double_all(mine); mine", expect: "[10, 20]"}
  - {call: "double_all([])", expect: "[]", hidden: true}
  - {call: "mine = [3, -4, 0, 3]; (double_all(mine) is mine, mine)", expect: "(True, [6, -8, 0, 6])", hidden: true}
  - {call: "mine = $numbers; (double_all(mine), mine)", hidden: true, times: 3}
hints:
  - After the call in the second example, what should `mine` hold?
  - As you step through your loop, which values change and which stay the same?
  - Run your program with `print(numbers)` as the last line inside your loop. Does the list change from turn to turn, and where does each doubled number go?
