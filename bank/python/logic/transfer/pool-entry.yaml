title: Pool entry
prompt: |
  A swim costs 8 coins. A visitor whose `card` is `"student"` or `"senior"` pays 5, except on a holiday, when everyone pays in full.
  Write `swim_cost(card, holiday, swims)`, which returns the cost of `swims` swims on one day. `holiday` is `True` or `False`.
  Use `or`.
uses: [or]
solution: |
  def swim_cost(card, holiday, swims):
      price = 8
      if not holiday and (card == "student" or card == "senior"):
          price = 5
      return price * swims
mistake: |
  def swim_cost(card, holiday, swims):
      price = 8
      if not holiday and (card == "student" or "senior"):
          price = 5
      return price * swims
values:
  card: {pick: [student, senior, none, library]}
  other: {pick: [none, library, bus]}
  holiday: {pick: [true, false]}
  swims: {between: [1, 6]}
tests:
  - {call: 'swim_cost("senior", False, 2)', expect: "10"}
  - {call: "swim_cost($other, False, $swims)"}
  - {call: 'swim_cost("student", True, 1)', expect: "8", hidden: true}
  - {call: 'swim_cost("senior", True, 2)', expect: "16", hidden: true}
  - {call: 'swim_cost("student", False, 3)', expect: "15", hidden: true}
  - {call: 'swim_cost("none", False, 1)', expect: "8", hidden: true}
  - {call: 'swim_cost("teacher", False, 2)', expect: "16", hidden: true}
  - {call: 'swim_cost("none", True, 3)', expect: "24", hidden: true}
  - {call: "swim_cost($card, $holiday, $swims)", hidden: true, times: 3}
