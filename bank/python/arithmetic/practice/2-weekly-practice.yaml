title: Weekly practice
prompt: |
  A pianist practises for `morning` minutes and again for `evening` minutes, on each of `days` days.
  Write `practice_time(morning, evening, days)`, which returns the total number of minutes.
starter: |
  def practice_time(morning, evening, days):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def practice_time(morning, evening, days):
      answer = (morning + evening) * days
      return answer
mistake: |
  def practice_time(morning, evening, days):
      answer = morning + evening * days
      return answer
values:
  minutes: {between: [11, 60]}
  days: {between: [4, 14]}
tests:
  - {call: "practice_time(10, 20, 3)", expect: "90"}
  - {call: "practice_time(15, 5, 2)", expect: "40"}
  - {call: "practice_time(25, 35, 0)", expect: "0", hidden: true}
  - {call: "practice_time($minutes, $minutes, $days)", hidden: true, times: 4}
hints:
  - For `practice_time(10, 20, 3)`, how long does the pianist practise on a single day?
  - Which operation in your calculation does Python carry out first?
  - Run `print(practice_time(1, 0, 7), practice_time(0, 1, 7))` below your function. Both are one minute a day for a week, so how many times is each session counted?
