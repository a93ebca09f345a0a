title: Taxi meter
prompt: |
  A taxi ride costs 3 coins to begin with, and 2 more for each kilometre.
  Write `fare(km)`, whose answer is the cost of one ride. The taxi firm's program uses it to add up a day's takings.
solution: |
  def fare(km):
      cost = 3 + 2 * km
      return cost
mistake: |
  def fare(km):
      cost = 3 + 2 * km
      print(cost)
values:
  km: {between: [2, 60]}
tests:
  - {call: "fare(5)", expect: "13"}
  - {call: "fare($km) + fare($km)"}
  - {call: "fare(0)", expect: "3", hidden: true}
  - {call: "fare(1) * 2", expect: "10", hidden: true}
  - {call: "fare($km)", hidden: true, times: 3}
