title: Shared lemonade
prompt: |
  A picnic has `jugs` jugs of lemonade, each holding 900 ml. It is shared equally among `adults` adults and `children` children.
  Write `glass(jugs, adults, children)`, which returns the millilitres for each person, without rounding. At least one person comes.
starter: |
  def glass(jugs, adults, children):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def glass(jugs, adults, children):
      answer = jugs * 900 / (adults + children)
      return answer
mistake: |
  def glass(jugs, adults, children):
      answer = jugs * 900 / adults + children
      return answer
values:
  jugs: {between: [2, 8]}
  people: {between: [2, 9]}
  few: {between: [2, 3]}
tests:
  - {call: "glass(1, 2, 4)", expect: "150.0"}
  - {call: "glass($jugs, $few, $few)"}
  - {call: "glass(2, 0, 3)", expect: "600.0", hidden: true}
  - {call: "glass(0, 1, 1)", expect: "0.0", hidden: true}
  - {call: "glass(1, 3, 4)", expect: "128.571428571", hidden: true}
  - {call: "glass(1, 4, 0)", expect: "225.0", hidden: true}
  - {call: "glass($jugs, $people, $people)", hidden: true, times: 3}
