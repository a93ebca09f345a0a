title: Fairground rides
prompt: |
  You have `coins` coins. Getting into the fair costs 5 of them, and each ride costs `price`.
  Write `rides(coins, price)`, which returns how many rides you can pay for. `coins` is at least 5 and `price` is at least 1.
starter: |
  def rides(coins, price):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def rides(coins, price):
      answer = (coins - 5) // price
      return answer
mistake: |
  def rides(coins, price):
      answer = (coins - 5) / price
      return answer
values:
  coins: {between: [30, 120]}
  price: {between: [3, 9]}
tests:
  - {call: "rides(19, 4)", expect: "3"}
  - {call: "rides(15, 2)", expect: "5"}
  - {call: "rides(6, 4)", expect: "0"}
  - {call: "rides(5, 3)", expect: "0", hidden: true}
  - {call: "rides(12, 4)", expect: "1", hidden: true}
  - {call: "rides(13, 4)", expect: "2", hidden: true}
  - {call: "rides($coins, $price)", hidden: true, times: 4}
hints:
  - For `rides(19, 4)`, how many coins do you have once you are inside?
  - What can you buy with coins that are not enough for another ride?
  - Run `print(rides(8, 2))` below your function. How many rides do the 3 coins left after the gate really buy, and can anyone take the number that appears?
