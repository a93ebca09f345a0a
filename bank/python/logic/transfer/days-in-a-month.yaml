title: Days in a month
prompt: |
  Months are numbered from 1 to 12. Months 4, 6, 9 and 11 have 30 days, month 2 has 28, and the others have 31.
  Write `month_length(month)`, which returns the number of days. Leap years do not matter here.
  Use `or`.
uses: [or]
solution: |
  def month_length(month):
      if month == 2:
          return 28
      if month == 4 or month == 6 or month == 9 or month == 11:
          return 30
      return 31
mistake: |
  def month_length(month):
      if month == 2:
          return 28
      if month == 4 or 6 or 9 or 11:
          return 30
      return 31
values:
  month: {between: [1, 12]}
  long: {pick: [3, 5, 7, 8, 10]}
tests:
  - {call: "month_length(4)", expect: "30"}
  - {call: "month_length($long)"}
  - {call: "month_length(1)", expect: "31", hidden: true}
  - {call: "month_length(2)", expect: "28", hidden: true}
  - {call: "month_length(6)", expect: "30", hidden: true}
  - {call: "month_length(9)", expect: "30", hidden: true}
  - {call: "month_length(11)", expect: "30", hidden: true}
  - {call: "month_length(12)", expect: "31", hidden: true}
  - {call: "[month_length(month) for month in (3, 5, 7, 8, 10)]", expect: "[31, 31, 31, 31, 31]", hidden: true}
  - {call: "month_length($month)", hidden: true, times: 3}
