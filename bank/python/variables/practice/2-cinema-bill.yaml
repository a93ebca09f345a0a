title: Cinema bill
prompt: |
  A group of `people` plans to buy cinema tickets at `price` coins each.
  One more friend joins them, and then the cinema takes 2 coins off every ticket.
  Finish `cinema_bill(people, price)` so that `bill` ends up as what they really pay.
starter: |
  def cinema_bill(people, price):
      # Your lines go here.
      return bill
solution: |
  def cinema_bill(people, price):
      people = people + 1
      price = price - 2
      bill = people * price
      return bill
mistake: |
  def cinema_bill(people, price):
      bill = people * price
      people = people + 1
      price = price - 2
      return bill
values:
  people: {between: [6, 15]}
  price: {between: [7, 13]}
tests:
  - {call: "cinema_bill(3, 10)", expect: "32"}
  - {call: "cinema_bill(1, 9)", expect: "14"}
  - {call: "cinema_bill(4, 2)", expect: "0", hidden: true}
  - {call: "cinema_bill($people, $price)", hidden: true, times: 3}
hints:
  - For `cinema_bill(3, 10)`, how many tickets are bought, and what does each one cost?
  - Which values change during the story, and which value depends on them?
  - Run `q = 5; z = q - 1; q = 9; print(z)`. Does `z` follow the change to `q`, and what does that tell you about `bill`?
