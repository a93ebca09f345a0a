title: Museum change
prompt: |
  A teacher takes `pupils` pupils to a museum and buys a ticket for each pupil, plus one teacher's ticket. Every ticket costs `price`.
  Write `money_left(budget, pupils, price)`, which returns what is left of `budget`. The budget is always enough.
starter: |
  def money_left(budget, pupils, price):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def money_left(budget, pupils, price):
      answer = budget - (pupils + 1) * price
      return answer
mistake: |
  def money_left(budget, pupils, price):
      answer = budget - pupils + 1 * price
      return answer
values:
  budget: {between: [300, 500]}
  pupils: {between: [10, 30]}
  price: {between: [2, 9]}
tests:
  - {call: "money_left(100, 9, 4)", expect: "60"}
  - {call: "money_left($budget, $pupils, $price)"}
  - {call: "money_left(20, 0, 5)", expect: "15", hidden: true}
  - {call: "money_left(18, 5, 3)", expect: "0", hidden: true}
  - {call: "money_left($budget, $pupils, $price)", hidden: true, times: 3}
