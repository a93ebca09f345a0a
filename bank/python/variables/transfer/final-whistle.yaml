title: Final whistle
prompt: |
  At half time the scores are `home` and `away`, and the starter works out the home team's lead.
  In the second half the home team doubles its score, and the away team gains 3 points.
  Finish `final_lead(home, away)` so that `lead` ends up as the lead at the final whistle. It is negative if the home team loses.
starter: |
  def final_lead(home, away):
      lead = home - away
      # Your lines go here.
      return lead
solution: |
  def final_lead(home, away):
      lead = home - away
      home = home * 2
      away = away + 3
      lead = home - away
      return lead
mistake: |
  def final_lead(home, away):
      lead = home - away
      home = home * 2
      away = away + 3
      return lead
values:
  home: {between: [6, 30]}
  away: {between: [0, 30]}
tests:
  - {call: "final_lead(5, 4)", expect: "3"}
  - {call: "final_lead($home, $away)"}
  - {call: "final_lead(0, 0)", expect: "-3", hidden: true}
  - {call: "final_lead(4, 5)", expect: "0", hidden: true}
  - {call: "final_lead($home, $away)", hidden: true, times: 3}
