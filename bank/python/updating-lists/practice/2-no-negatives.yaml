title: No negatives
prompt: |
  Write `clear_negatives(readings)`, which changes every negative number in the list that it is given to 0, and returns that same list.
solution: |
  def clear_negatives(readings):
      for index in range(len(readings)):
          if readings[index] < 0:
              readings[index] = 0
      return readings
mistake: |
  def clear_negatives(readings):
      for reading in readings:
          if reading < 0:
              reading = 0
      return readings
values:
  readings: {between: [-30, 30], count: [3, 7]}
tests:
  - {call: "clear_negatives([4, -2, 7])", expect: "[4, 0, 7]"}
  - {call: "mine = [-1, -5]; clear_negatives(mine); mine", expect: "[0, 0]"}
  - {call: "clear_negatives([])", expect: "[]", hidden: true}
  - {call: "mine = [1, -1, 0, -0.5, 0.5, -1]; (clear_negatives(mine) is mine, mine)", expect: "(True, [1, 0, 0, 0, 0.5, 0])", hidden: true}
  - {call: "mine = $readings; (clear_negatives(mine), mine)", hidden: true, times: 3}
hints:
  - In the first example, which position of the list should end up different?
  - What does `readings` hold after each turn of your loop?
  - Run your program with `print(readings)` as the last line inside your loop. Does the list change on the negative number's turn, and where does the zero go?
