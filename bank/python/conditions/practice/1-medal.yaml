title: Which medal?
prompt: |
  A score of 90 or more wins a gold medal, 70 to 89 wins silver, and anything lower wins bronze.
  Write `award(score)`, which returns `"gold medal"`, `"silver medal"` or `"bronze medal"`.
solution: |
  def award(score):
      if score >= 90:
          metal = "gold"
      elif score >= 70:
          metal = "silver"
      else:
          metal = "bronze"
      return metal + " medal"
mistake: |
  def award(score):
      if score >= 90:
          metal = "gold"
      if score >= 70:
          metal = "silver"
      else:
          metal = "bronze"
      return metal + " medal"
values:
  high: {between: [91, 100]}
  any: {between: [0, 89]}
tests:
  - {call: "award(95)", expect: '"gold medal"'}
  - {call: "award(75)", expect: '"silver medal"'}
  - {call: "award(40)", expect: '"bronze medal"'}
  - {call: "award(90)", expect: '"gold medal"', hidden: true}
  - {call: "award(70)", expect: '"silver medal"', hidden: true}
  - {call: "award(69)", expect: '"bronze medal"', hidden: true}
  - {call: "award(89)", expect: '"silver medal"', hidden: true}
  - {call: "award($high)", hidden: true}
  - {call: "award($any)", hidden: true, times: 2}
hints:
  - How many medals should one score win?
  - Which of your conditions are true for `award(95)`?
  - Run your program with `print(score)` as the first line of each branch. Does any score appear twice, and how many branches should it get into?
