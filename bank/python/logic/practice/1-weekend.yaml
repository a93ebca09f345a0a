title: Is it the weekend?
prompt: |
  Write `is_weekend(day)`, which returns `True` if `day` is `"Saturday"` or `"Sunday"`, and `False` for any other day.
solution: |
  def is_weekend(day):
      if day == "Saturday" or day == "Sunday":
          return True
      return False
mistake: |
  def is_weekend(day):
      if day == "Saturday" or "Sunday":
          return True
      return False
values:
  day: {pick: [Tuesday, Wednesday, Thursday, Friday]}
tests:
  - {call: 'is_weekend("Saturday")', expect: "True"}
  - {call: 'is_weekend("Sunday")', expect: "True"}
  - {call: 'is_weekend("Monday")', expect: "False"}
  - {call: 'is_weekend("Tuesday")', expect: "False", hidden: true}
  - {call: 'is_weekend("Friday")', expect: "False", hidden: true}
  - {call: "is_weekend($day)", hidden: true, times: 3}
hints:
  - For which days should the answer be `False`?
  - Is there any day for which your condition comes out false?
  - Run `print(False or "Sunday")`. Is the answer False, and was the word on the right compared with anything?
