title: Ages together
prompt: |
  Two cousins are `older` and `younger` years old. The starter works out their combined age today.
  Finish `ages_together(older, younger, years)` so that `today` is that combined age,
  and `together` ends up as their combined age after `years` more years.
starter: |
  def ages_together(older, younger, years):
      together = older + younger
      today = together
      # Your lines go here.
      return today, together
solution: |
  def ages_together(older, younger, years):
      together = older + younger
      today = together
      older = older + years
      younger = younger + years
      together = older + younger
      return today, together
mistake: |
  def ages_together(older, younger, years):
      together = older + younger
      today = together
      older = older + years
      younger = younger + years
      return today, together
values:
  older: {between: [12, 30]}
  younger: {between: [1, 11]}
  years: {between: [2, 20]}
tests:
  - {call: "ages_together(10, 7, 3)", expect: "(17, 23)"}
  - {call: "ages_together($older, $younger, $years)"}
  - {call: "ages_together(9, 4, 0)", expect: "(13, 13)", hidden: true}
  - {call: "ages_together(2, 0, 1)", expect: "(2, 4)", hidden: true}
  - {call: "ages_together($older, $younger, $years)", hidden: true, times: 3}
