title: Nested boxes
prompt: |
  A present is a piece of text, wrapped in any number of boxes. Each box is a list that holds exactly one thing.
  Write `unwrap(parcel)`, which returns the present. It may have no box at all. Use recursion, with no loop.
  `isinstance(x, list)` tells you whether `x` is a list.
recursive: true
solution: |
  def unwrap(parcel):
      if isinstance(parcel, list):
          return unwrap(parcel[0])
      return parcel
mistake: |
  def unwrap(parcel):
      if isinstance(parcel, list):
          unwrap(parcel[0])
      return parcel
values:
  present: {pick: [kite, drum, scarf, puzzle, marbles]}
tests:
  - {call: 'unwrap([["book"]])', expect: '"book"'}
  - {call: "unwrap([[[$present]]])"}
  - {call: 'unwrap("pen")', expect: '"pen"', hidden: true}
  - {call: 'unwrap(["hat"])', expect: '"hat"', hidden: true}
  - {call: "unwrap([[[[[$present]]]]])", hidden: true, times: 2}
  - {call: "unwrap([[$present]])", hidden: true}
