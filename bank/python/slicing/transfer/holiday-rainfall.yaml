title: Holiday rainfall
prompt: |
  `rain` lists the rainfall for each day of a month, beginning with day 1. A holiday runs from day `arrive` to day `leave`, and both days count.
  Write `holiday_rain(rain, arrive, leave)`, which returns the total rainfall during the holiday. Both days are in the list, and `leave` is never before `arrive`.
  `sum(numbers)` adds up a list.
  Use a slice.
uses: [slice]
solution: |
  def holiday_rain(rain, arrive, leave):
      days = rain[arrive - 1:leave]
      return sum(days)
mistake: |
  def holiday_rain(rain, arrive, leave):
      days = rain[arrive - 1:leave - 1]
      return sum(days)
values:
  rain: {between: [1, 20], count: [7, 9]}
  arrive: {between: [1, 3]}
  leave: {between: [4, 7]}
tests:
  - {call: "holiday_rain([4, 1, 7, 2, 9], 2, 4)", expect: "10"}
  - {call: "holiday_rain($rain, $arrive, $leave)"}
  - {call: "holiday_rain([6], 1, 1)", expect: "6", hidden: true}
  - {call: "holiday_rain([3, 0, 5], 1, 3)", expect: "8", hidden: true}
  - {call: "holiday_rain([3, 8, 5], 2, 2)", expect: "8", hidden: true}
  - {call: "holiday_rain([3, 8, 5, 5], 3, 4)", expect: "10", hidden: true}
  - {call: "holiday_rain($rain, $arrive, $leave)", hidden: true, times: 3}
