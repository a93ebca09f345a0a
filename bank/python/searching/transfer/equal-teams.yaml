title: Equal teams
prompt: |
  A coach wants to split `players` players into equal teams, with more than one team and at least 2 players in each.
  Write `team_size(players)`, which returns the smallest team size that works, or 0 if none does. `players` is at least 2.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def team_size(players):
      for size in range(2, players):
          if players % size == 0:
              return size
      return 0
mistake: |
  def team_size(players):
      for size in range(2, players):
          if players % size == 0:
              return size
          else:
              return 0
values:
  odd: {pick: [21, 25, 33, 35, 55, 77, 91]}
  players: {between: [10, 120]}
tests:
  - {call: "team_size(15)", expect: "3"}
  - {call: "team_size(7)", expect: "0"}
  - {call: "team_size($odd)"}
  - {call: "team_size(2)", expect: "0", hidden: true}
  - {call: "team_size(4)", expect: "2", hidden: true}
  - {call: "team_size(49)", expect: "7", hidden: true}
  - {call: "team_size(3)", expect: "0", hidden: true}
  - {call: "team_size(143)", expect: "11", hidden: true}
  - {call: "team_size($players)", hidden: true, times: 3}
