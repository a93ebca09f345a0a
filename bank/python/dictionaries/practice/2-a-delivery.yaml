title: A delivery
prompt: |
  `stock` is a dictionary of how many of each item a shop has.
  Write `deliver(stock, item, amount)`, which records that `amount` more of `item` have arrived, and returns the dictionary.
solution: |
  def deliver(stock, item, amount):
      stock[item] = stock.get(item, 0) + amount
      return stock
mistake: |
  def deliver(stock, item, amount):
      stock[item] += amount
      return stock
values:
  item: {pick: [rice, salt, oats, figs]}
  amount: {between: [11, 40]}
tests:
  - {call: 'deliver({"tea": 4}, "tea", 3)', expect: '{"tea": 7}'}
  - {call: 'deliver({"tea": 4}, "jam", 2)', expect: '{"tea": 4, "jam": 2}'}
  - {call: 'deliver({"tea": 0, "jam": 5}, "tea", 1)', expect: '{"tea": 1, "jam": 5}', hidden: true}
  - {call: "deliver({}, $item, $amount)", hidden: true}
  - {call: 'deliver({"rice": $amount, "oats": $amount}, $item, $amount)', hidden: true, times: 3}
hints:
  - How do the two examples differ?
  - In the second example, what does `stock` say about jam before the delivery?
  - 'Run `q = {"tea": 4}; print(q["jam"])` as the first line inside your function. What does Python do about the jam, and which example does that remind you of?'
