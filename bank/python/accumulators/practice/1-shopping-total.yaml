title: Shopping total
prompt: |
  Write `basket_total(prices)`, which uses a loop to return the sum of a list of prices. There is always at least one price.
solution: |
  def basket_total(prices):
      total = 0
      for price in prices:
          total += price
      return total
mistake: |
  def basket_total(prices):
      for price in prices:
          total = 0
          total += price
      return total
values:
  prices: {between: [11, 60], count: [3, 7]}
tests:
  - {call: "basket_total([2, 5, 3])", expect: "10"}
  - {call: "basket_total([7])", expect: "7"}
  - {call: "basket_total([4, 4, 1, 4])", expect: "13", hidden: true}
  - {call: "basket_total($prices)", hidden: true, times: 4}
hints:
  - When you add up a receipt by hand, what do you keep in your head between one price and the next?
  - What does each variable hold at the end of each turn of your loop?
  - Run `print(basket_total([1, 2]), basket_total([9, 2]))` below your function. Only the first price differs, so does it reach your total?
