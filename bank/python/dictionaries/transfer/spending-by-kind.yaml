title: Spending by kind
prompt: |
  Each receipt is a list of two things: a kind of spending and an amount, such as `["food", 12]`.
  Write `spending(receipts)`, which returns a dictionary of the total amount for each kind that appears.
solution: |
  def spending(receipts):
      totals = {}
      for receipt in receipts:
          kind = receipt[0]
          totals[kind] = totals.get(kind, 0) + receipt[1]
      return totals
mistake: |
  def spending(receipts):
      totals = {}
      for receipt in receipts:
          kind = receipt[0]
          totals[kind] += receipt[1]
      return totals
values:
  kind: {pick: [food, books, travel]}
  amount: {between: [2, 40]}
tests:
  - {call: 'spending([["food", 12], ["bus", 3], ["food", 5]])', expect: '{"food": 17, "bus": 3}'}
  - {call: "spending([[$kind, $amount], [$kind, $amount]])"}
  - {call: "spending([])", expect: "{}", hidden: true}
  - {call: 'spending([["gift", 0]])', expect: '{"gift": 0}', hidden: true}
  - {call: 'spending([["bus", 3], ["bus", 3], ["tea", 1], ["bus", 2]])', expect: '{"bus": 8, "tea": 1}', hidden: true}
  - {call: "spending([[$kind, $amount], [$kind, $amount], [$kind, $amount], [$kind, $amount]])", hidden: true, times: 3}
