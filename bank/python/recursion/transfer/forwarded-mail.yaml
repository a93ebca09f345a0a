title: Forwarded mail
prompt: |
  The dictionary `moves` says to which town the post office forwards mail from each town. Mail is forwarded until it reaches a town that is not a key, and it never goes round in a circle.
  Write `destination(moves, town)`, which returns where mail sent to `town` ends up. Use recursion, with no loop.
recursive: true
solution: |
  def destination(moves, town):
      if town not in moves:
          return town
      return destination(moves, moves[town])
mistake: |
  def destination(moves, town):
      if town not in moves:
          return town
      destination(moves, moves[town])
values:
  start: {pick: [Ash, Elm, Fir]}
  end: {pick: [Oak, Yew, Pine, Larch]}
tests:
  - {call: 'destination({"Ash": "Elm", "Elm": "Bay"}, "Ash")', expect: '"Bay"'}
  - {call: 'destination({"Fir": $end, "Ash": "Fir", "Elm": $end}, $start)'}
  - {call: 'destination({}, "Bay")', expect: '"Bay"', hidden: true}
  - {call: 'destination({"Ash": "Elm"}, "Ash")', expect: '"Elm"', hidden: true}
  - {call: 'destination({"Ash": "Elm"}, "Elm")', expect: '"Elm"', hidden: true}
  - {call: 'destination({"Ash": "Elm", "Elm": "Fir", "Fir": $end}, $start)', hidden: true, times: 3}
