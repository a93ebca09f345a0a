title: First to the target
prompt: |
  `rounds` lists the winner of each round of a game, in order. The champion is the first player to win `target` rounds.
  Write `champion(rounds, target)`, which returns the champion's name, or `"nobody"` if no one gets there. `target` is at least 1.
  Use a dictionary.
uses: [dictionary]
solution: |
  def champion(rounds, target):
      wins = {}
      for player in rounds:
          wins[player] = wins.get(player, 0) + 1
          if wins[player] == target:
              return player
      return "nobody"
mistake: |
  def champion(rounds, target):
      wins = {}
      for player in rounds:
          wins[player] += 1
          if wins[player] == target:
              return player
      return "nobody"
values:
  rounds: {pick: [Noor, Rosa, Wen], count: [5, 8]}
  target: {between: [2, 3]}
tests:
  - {call: 'champion(["Ada", "Bo", "Bo", "Ada"], 2)', expect: '"Bo"'}
  - {call: "champion($rounds, $target)"}
  - {call: "champion([], 1)", expect: '"nobody"', hidden: true}
  - {call: 'champion(["Cy", "Di"], 2)', expect: '"nobody"', hidden: true}
  - {call: 'champion(["Cy", "Di", "Di"], 1)', expect: '"Cy"', hidden: true}
  - {call: 'champion(["Cy", "Di", "Cy", "Di", "Cy", "Di", "Di"], 3)', expect: '"Cy"', hidden: true}
  - {call: 'champion(["Cy", "Di", "Di"], 2)', expect: '"Di"', hidden: true}
  - {call: "champion($rounds, $target)", hidden: true, times: 3}
