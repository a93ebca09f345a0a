title: Slices
order: 13
misconception: slice-includes-stop
explanation: |
  A slice, `items[start:stop]`, copies part of a list or a text.
  It begins at index `start` and ends just before index `stop`, so `"planet"[1:4]` is `"lan"`.
  Leave out `start` to begin at the beginning, or `stop` to go on to the end.
  A slice that reaches past the end is not an error: it gives whatever is there.
