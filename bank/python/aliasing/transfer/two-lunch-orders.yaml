title: Two lunch orders
prompt: |
  Two friends each start from the same `set_meal`, a list of dishes, and each adds one extra at the end.
  Write `orders(set_meal, mine, yours)`, which returns a list of the two orders: first the one with `mine`, then the one with `yours`.
  The set meal stays as it is for the next customer.
  Use the list method `append`.
uses: [append()]
solution: |
  def orders(set_meal, mine, yours):
      first = set_meal.copy()
      second = set_meal.copy()
      first.append(mine)
      second.append(yours)
      return [first, second]
mistake: |
  def orders(set_meal, mine, yours):
      first = set_meal
      second = set_meal
      first.append(mine)
      second.append(yours)
      return [first, second]
values:
  meal: {pick: [rice, beans, salad, bread, stew], count: [1, 3], distinct: true}
  extra: {pick: [tea, cake, juice, melon]}
tests:
  - {call: 'orders(["soup"], "tea", "pie")', expect: '[["soup", "tea"], ["soup", "pie"]]'}
  - {call: "orders($meal, $extra, $extra)"}
  - {call: 'orders([], "tea", "tea")', expect: '[["tea"], ["tea"]]', hidden: true}
  - {call: 'meal = ["rice"]; orders(meal, "egg", "jam"); meal', expect: '["rice"]', hidden: true}
  - {call: 'orders(["tea", "pie"], "tea", "egg")', expect: '[["tea", "pie", "tea"], ["tea", "pie", "egg"]]', hidden: true}
  - {call: "meal = $meal; (orders(meal, $extra, $extra), meal)", hidden: true, times: 3}
