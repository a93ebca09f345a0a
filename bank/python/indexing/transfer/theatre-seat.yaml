title: Theatre seat
prompt: |
  A seating plan is a list of rows, and each row is a list of names. Tickets number the rows from 1, and the seats in each row from 1.
  Write `who_sits(plan, row, seat)`, which returns the name of the person with that ticket. The seat always exists.
  Use square brackets to pick the name.
uses: [square brackets]
solution: |
  def who_sits(plan, row, seat):
      return plan[row - 1][seat - 1]
mistake: |
  def who_sits(plan, row, seat):
      return plan[row][seat]
values:
  front: {pick: [Imani, Kenji, Noor, Rosa], count: [3, 3], distinct: true}
  back: {pick: [Tariq, Uma, Wen, Zed], count: [3, 3], distinct: true}
  row: {between: [1, 2]}
  seat: {between: [1, 3]}
tests:
  - {call: 'who_sits([["Ada", "Bo"], ["Cy", "Di"]], 1, 2)', expect: '"Bo"'}
  - {call: "who_sits([$front, $back], $row, $seat)"}
  - {call: 'who_sits([["Ed"]], 1, 1)', expect: '"Ed"', hidden: true}
  - {call: 'who_sits([["Ed"], ["Flo"], ["Gus", "Hal"]], 3, 1)', expect: '"Gus"', hidden: true}
  - {call: 'who_sits([["Ed", "Flo", "Gus", "Hal"], ["Ivy"]], 1, 2)', expect: '"Flo"', hidden: true}
  - {call: 'who_sits([["Ivy"], ["Ed", "Flo", "Gus"]], 2, 3)', expect: '"Gus"', hidden: true}
  - {call: "who_sits([$front, $back], $row, $seat)", hidden: true, times: 3}
