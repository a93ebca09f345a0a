title: Name badge
prompt: |
  A conference badge shows a name and a team. The starter builds one, using `+` to join pieces of text.
  Its wearer then moves to `new_team`.
  Finish `reprint(name, team, new_team)` so that `badge` ends up as the text of the replacement badge.
starter: |
  def reprint(name, team, new_team):
      badge = name + " of " + team
      # Your lines go here.
      return badge
solution: |
  def reprint(name, team, new_team):
      badge = name + " of " + team
      team = new_team
      badge = name + " of " + team
      return badge
mistake: |
  def reprint(name, team, new_team):
      badge = name + " of " + team
      team = new_team
      return badge
values:
  name: {pick: [Imani, Kenji, Noor, Rosa, Tariq]}
  team: {pick: [Sales, Design, Research]}
  other: {pick: [Finance, Support, Travel]}
tests:
  - {call: 'reprint("Ada", "Red", "Blue")', expect: '"Ada of Blue"'}
  - {call: "reprint($name, $team, $other)"}
  - {call: 'reprint("Bo", "Art", "Art")', expect: '"Bo of Art"', hidden: true}
  - {call: 'reprint("Cy", "A", "B")', expect: '"Cy of B"', hidden: true}
  - {call: "reprint($name, $team, $other)", hidden: true, times: 3}
