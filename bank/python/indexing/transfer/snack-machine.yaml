title: Snack machine
prompt: |
  A snack machine's buttons are numbered from 1, and `prices` lists their prices in button order.
  Write `snack_bill(prices, pressed)`, which returns the total price for a list of pressed buttons. Every pressed button exists, and no presses cost 0.
  Use square brackets to pick each price.
uses: [square brackets]
solution: |
  def snack_bill(prices, pressed):
      bill = 0
      for button in pressed:
          bill += prices[button - 1]
      return bill
mistake: |
  def snack_bill(prices, pressed):
      bill = 0
      for button in pressed:
          bill += prices[button]
      return bill
values:
  prices: {between: [10, 90], count: [4, 5], distinct: true}
  pressed: {between: [1, 4], count: [2, 4]}
tests:
  - {call: "snack_bill([50, 20, 35], [1, 2, 2])", expect: "90"}
  - {call: "snack_bill($prices, $pressed)"}
  - {call: "snack_bill([40, 10], [])", expect: "0", hidden: true}
  - {call: "snack_bill([40, 10], [2])", expect: "10", hidden: true}
  - {call: "snack_bill([40, 10, 25], [3, 1, 3])", expect: "90", hidden: true}
  - {call: "snack_bill($prices, $pressed)", hidden: true, times: 3}
