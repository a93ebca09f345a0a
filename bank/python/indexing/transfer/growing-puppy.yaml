title: A growing puppy
prompt: |
  `weights` lists a puppy's weight at each visit to the vet, in order. There has been at least one visit.
  Write `gained(weights)`, which returns how much heavier the puppy was at its latest visit than at its first. The answer is negative if it got lighter.
  Use square brackets to pick the weights.
uses: [square brackets]
solution: |
  def gained(weights):
      return weights[len(weights) - 1] - weights[0]
mistake: |
  def gained(weights):
      return weights[len(weights)] - weights[1]
values:
  early: {between: [2, 6]}
  middle: {between: [7, 12]}
  late: {between: [13, 25]}
  weights: {between: [3, 30], count: [2, 7], distinct: true}
tests:
  - {call: "gained([3, 5, 9])", expect: "6"}
  - {call: "gained([$early, $middle, $middle, $late])"}
  - {call: "gained([4])", expect: "0", hidden: true}
  - {call: "gained([8, 7])", expect: "-1", hidden: true}
  - {call: "gained([5, 2, 11, 9])", expect: "4", hidden: true}
  - {call: "gained($weights)", hidden: true, times: 3}
