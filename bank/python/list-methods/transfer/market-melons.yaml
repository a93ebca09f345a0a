title: Melons for market
prompt: |
  A grower sends a melon to market only if it weighs at least `minimum`.
  Write `for_market(weights, minimum)`, which returns a list of the weights of those melons, in their original order. The list is empty if none is heavy enough.
  Use the list method `append`.
uses: [append()]
solution: |
  def for_market(weights, minimum):
      chosen = []
      for weight in weights:
          if weight >= minimum:
              chosen.append(weight)
      return chosen
mistake: |
  def for_market(weights, minimum):
      chosen = []
      for weight in weights:
          if weight >= minimum:
              chosen = chosen.append(weight)
      return chosen
values:
  weights: {between: [1, 12], count: [4, 7]}
  minimum: {between: [3, 7]}
tests:
  - {call: "for_market([5, 2, 8, 4], 4)", expect: "[5, 8, 4]"}
  - {call: "for_market($weights, $minimum)"}
  - {call: "for_market([], 3)", expect: "[]", hidden: true}
  - {call: "for_market([1, 2], 3)", expect: "[]", hidden: true}
  - {call: "for_market([3, 3], 3)", expect: "[3, 3]", hidden: true}
  - {call: "for_market([9, 4, 6, 5], 5)", expect: "[9, 6, 5]", hidden: true}
  - {call: "for_market($weights, $minimum)", hidden: true, times: 3}
