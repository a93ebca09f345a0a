title: Cutting coasters
prompt: |
  Square coasters with sides of `side` cm are cut in straight rows and columns from a cork sheet that is `width` by `height` cm.
  Offcuts are thrown away. Write `coasters(width, height, side)`, which returns how many coasters one sheet gives, as a whole number. `side` is at least 1.
  Use division.
uses: [division]
starter: |
  def coasters(width, height, side):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def coasters(width, height, side):
      answer = (width // side) * (height // side)
      return answer
mistake: |
  def coasters(width, height, side):
      answer = (width / side) * (height / side)
      return answer
values:
  length: {between: [30, 95]}
  side: {between: [7, 12]}
tests:
  - {call: "coasters(25, 35, 10)", expect: "6"}
  - {call: "coasters($length, $length, $side)"}
  - {call: "coasters(9, 100, 10)", expect: "0", hidden: true}
  - {call: "coasters(16, 8, 8)", expect: "2", hidden: true}
  - {call: "str(coasters(30, 20, 10))", expect: '"6"', hidden: true}
  - {call: "coasters($length, $length, $side)", hidden: true, times: 3}
