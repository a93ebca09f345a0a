title: Rain barrel
prompt: |
  An empty barrel holds `capacity` litres. The list `rain` gives the litres that fall into it on day 1, day 2 and so on.
  Write `overflow_day(rain, capacity)`, which returns the first day on which more has fallen in total than the barrel holds, or 0 if that never happens.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def overflow_day(rain, capacity):
      day = 0
      for litres in rain:
          day += 1
          capacity -= litres
          if capacity < 0:
              return day
      return 0
mistake: |
  def overflow_day(rain, capacity):
      day = 0
      for litres in rain:
          day += 1
          capacity -= litres
          if capacity < 0:
              return day
          else:
              return 0
values:
  rain: {between: [2, 12], count: [4, 7]}
  capacity: {between: [13, 30]}
tests:
  - {call: "overflow_day([4, 5, 3, 8], 10)", expect: "3"}
  - {call: "overflow_day($rain, $capacity)"}
  - {call: "overflow_day([], 5)", expect: "0", hidden: true}
  - {call: "overflow_day([5, 5], 10)", expect: "0", hidden: true}
  - {call: "overflow_day([5, 5, 1], 10)", expect: "3", hidden: true}
  - {call: "overflow_day([9], 2)", expect: "1", hidden: true}
  - {call: "overflow_day([3, 0, 3, 3, 3], 8)", expect: "4", hidden: true}
  - {call: "overflow_day($rain, $capacity)", hidden: true, times: 3}
