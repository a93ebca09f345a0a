title: Three fastest
prompt: |
  Write `fastest(times)`, which returns a list of the three smallest race times, smallest first.
  There are at least three times, and you may reorder the list.
solution: |
  def fastest(times):
      times.sort()
      return times[:3]
mistake: |
  def fastest(times):
      times = times.sort()
      return times[:3]
values:
  times: {between: [40, 99], count: [4, 8]}
tests:
  - {call: "fastest([14, 11, 19, 12])", expect: "[11, 12, 14]"}
  - {call: "fastest([9, 8, 7])", expect: "[7, 8, 9]"}
  - {call: "fastest([5, 5, 6, 5])", expect: "[5, 5, 5]", hidden: true}
  - {call: "fastest([100, 30, 20, 40, 9])", expect: "[9, 20, 30]", hidden: true}
  - {call: "fastest($times)", hidden: true, times: 3}
hints:
  - How would you pick out the three fastest from a pile of result cards?
  - What does `times` hold after each line of your program?
  - Run your program with `print(times)` just under the line that puts the times in order. What does the name hold there, and where did that value come from?
