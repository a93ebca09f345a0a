title: Sunflower growth
prompt: |
  A sunflower was `before` cm tall, and is now `after` cm tall. `before` is more than 0.
  Write `growth_percent(before, after)`, which returns the height gained as a percentage of the earlier height, without rounding.
starter: |
  def growth_percent(before, after):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def growth_percent(before, after):
      answer = (after - before) / before * 100
      return answer
mistake: |
  def growth_percent(before, after):
      answer = after - before / before * 100
      return answer
values:
  before: {pick: [10, 20, 25, 40, 50]}
  after: {between: [51, 140]}
tests:
  - {call: "growth_percent(40, 50)", expect: "25.0"}
  - {call: "growth_percent($before, $after)"}
  - {call: "growth_percent(30, 30)", expect: "0.0", hidden: true}
  - {call: "growth_percent(5, 15)", expect: "200.0", hidden: true}
  - {call: "growth_percent(3, 4)", expect: "33.3333333333", hidden: true}
  - {call: "growth_percent($before, $after)", hidden: true, times: 3}
