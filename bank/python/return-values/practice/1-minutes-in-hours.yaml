title: Minutes in hours
prompt: |
  Write `to_minutes(hours)`, which gives its caller the number of minutes in that many hours.
solution: |
  def to_minutes(hours):
      return hours * 60
mistake: |
  def to_minutes(hours):
      print(hours * 60)
values:
  hours: {between: [4, 90]}
tests:
  - {call: "to_minutes(2)", expect: "120"}
  - {call: "to_minutes(0)", expect: "0"}
  - {call: "to_minutes(1) + 15", expect: "75"}
  - {call: "to_minutes($hours)", hidden: true, times: 4}
hints:
  - How would you work out `to_minutes(2)` in your head?
  - "Who needs the answer here: a person looking at the screen, or the code that made the call?"
  - Run `q = print(5); print(q)`. The 5 reaches the screen, but what reaches `q`, and what does your own caller get?
