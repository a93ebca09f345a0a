title: The doubling jar
prompt: |
  A coin jar starts empty. Each week you put in that week's pocket money, and then a generous aunt doubles everything in the jar.
  Write `can_afford(weeks, price)`, where `weeks` lists each week's pocket money in order.
  It returns `True` if the jar ends up holding at least `price`, and `False` if not.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def can_afford(weeks, price):
      jar = 0
      for money in weeks:
          jar = (jar + money) * 2
      return jar >= price
mistake: |
  def can_afford(weeks, price):
      for money in weeks:
          jar = 0
          jar = (jar + money) * 2
      return jar >= price
values:
  weeks: {between: [1, 6], count: [3, 4]}
  price: {between: [20, 110]}
tests:
  - {call: "can_afford([1, 2], 8)", expect: "True"}
  - {call: "can_afford([1, 2], 9)", expect: "False"}
  - {call: "can_afford($weeks, $price)"}
  - {call: "can_afford([], 1)", expect: "False", hidden: true}
  - {call: "can_afford([3, 0, 1], 26)", expect: "True", hidden: true}
  - {call: "can_afford([3, 0, 1], 27)", expect: "False", hidden: true}
  - {call: "can_afford([5], 10)", expect: "True", hidden: true}
  - {call: "can_afford([2, 5, 1], 10)", expect: "True", hidden: true}
  - {call: "can_afford([5], 11)", expect: "False", hidden: true}
  - {call: "can_afford($weeks, $price)", hidden: true, times: 4}
