title: Cost of an order
prompt: |
  A shop's website receives `quantity` as text, such as `"3"`. The `price` of one item is already a whole number.
  Write `order_cost(quantity, price)`, which returns the cost of the order as a number.
starter: |
  def order_cost(quantity, price):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def order_cost(quantity, price):
      answer = int(quantity) * price
      return answer
mistake: |
  def order_cost(quantity, price):
      answer = quantity * price
      return answer
values:
  typed: {pick: ["6", "7", "11", "15", "28"]}
  price: {between: [3, 9]}
tests:
  - {call: 'order_cost("3", 4)', expect: "12"}
  - {call: 'order_cost("10", 2)', expect: "20"}
  - {call: 'order_cost("0", 5)', expect: "0", hidden: true}
  - {call: "order_cost($typed, $price)", hidden: true, times: 3}
hints:
  - In `order_cost("3", 4)`, how do the two values differ in kind?
  - Is the expected result text or a number, and which does your program give?
  - Run `print([order_cost("7", 2), order_cost(7, 2)])` below your function. Only the quotes differ, so what do they do to your calculation?
