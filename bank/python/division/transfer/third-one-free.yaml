title: Every third one free
prompt: |
  A bakery sells buns at `price` each, but every third bun that you take is free.
  Write `bun_bill(buns, price)`, which returns the cost of taking `buns` buns. `price` and the cost are whole numbers.
  Use division.
uses: [division]
starter: |
  def bun_bill(buns, price):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def bun_bill(buns, price):
      free = buns // 3
      answer = (buns - free) * price
      return answer
mistake: |
  def bun_bill(buns, price):
      free = buns / 3
      answer = (buns - free) * price
      return answer
values:
  buns: {between: [8, 40]}
  price: {between: [2, 9]}
tests:
  - {call: "bun_bill(7, 2)", expect: "10"}
  - {call: "bun_bill($buns, $price)"}
  - {call: "bun_bill(2, 5)", expect: "10", hidden: true}
  - {call: "bun_bill(3, 4)", expect: "8", hidden: true}
  - {call: "bun_bill(0, 6)", expect: "0", hidden: true}
  - {call: "str(bun_bill(6, 3))", expect: '"12"', hidden: true}
  - {call: "bun_bill($buns, $price)", hidden: true, times: 3}
