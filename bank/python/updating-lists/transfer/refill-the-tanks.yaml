title: Refill the tanks
prompt: |
  `tanks` lists the litres of water in each tank. Every tank that holds less than `level` is topped up to `level`.
  Write `refill(tanks, level)`, which updates the caller's list and returns the total litres that were poured in.
solution: |
  def refill(tanks, level):
      poured = 0
      for position in range(len(tanks)):
          if tanks[position] < level:
              poured += level - tanks[position]
              tanks[position] = level
      return poured
mistake: |
  def refill(tanks, level):
      poured = 0
      for tank in tanks:
          if tank < level:
              poured += level - tank
              tank = level
      return poured
values:
  tanks: {between: [0, 30], count: [3, 6]}
  level: {between: [15, 25]}
tests:
  - {call: "yard = [3, 12, 8]; (refill(yard, 10), yard)", expect: "(9, [10, 12, 10])"}
  - {call: "yard = $tanks; (refill(yard, $level), yard)"}
  - {call: "yard = []; (refill(yard, 5), yard)", expect: "(0, [])", hidden: true}
  - {call: "yard = [5, 0]; (refill(yard, 5), yard)", expect: "(5, [5, 5])", hidden: true}
  - {call: "yard = [4, 6, 4]; (refill(yard, 5), yard)", expect: "(2, [5, 6, 5])", hidden: true}
  - {call: "yard = $tanks; (refill(yard, $level), yard)", hidden: true, times: 3}
