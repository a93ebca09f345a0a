title: Ferry times
prompt: |
  A ferry leaves at hour `opens` and then every `gap` hours. It may leave at hour `closes`, but no later.
  Write `sailings(opens, closes, gap)`, which returns a list of the hours at which it leaves, in order.
  All three are whole numbers, `gap` is at least 1, and `closes` is never before `opens`.
  Use `range`.
uses: [range]
solution: |
  def sailings(opens, closes, gap):
      return list(range(opens, closes + 1, gap))
mistake: |
  def sailings(opens, closes, gap):
      return list(range(opens, closes, gap))
values:
  opens: {between: [5, 9]}
  closes: {between: [15, 23]}
  gap: {between: [2, 5]}
tests:
  - {call: "sailings(8, 14, 3)", expect: "[8, 11, 14]"}
  - {call: "sailings($opens, $closes, $gap)"}
  - {call: "sailings(6, 6, 2)", expect: "[6]", hidden: true}
  - {call: "sailings(7, 12, 3)", expect: "[7, 10]", hidden: true}
  - {call: "sailings(9, 11, 1)", expect: "[9, 10, 11]", hidden: true}
  - {call: "sailings(18, 24, 3)", expect: "[18, 21, 24]", hidden: true}
  - {call: "sailings(0, 4, 5)", expect: "[0]", hidden: true}
  - {call: "sailings($opens, $closes, $gap)", hidden: true, times: 3}
