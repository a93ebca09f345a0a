title: Wrapping a cube
prompt: |
  Write two functions. The answer of `face(edge)` is the area of a square whose sides are `edge` long.
  The answer of `paper(edge)` is the area of all six faces of a cube with that edge. Let `paper` use `face`.
uses: [face()]
solution: |
  def face(edge):
      return edge * edge

  def paper(edge):
      return 6 * face(edge)
mistake: |
  def face(edge):
      print(edge * edge)

  def paper(edge):
      print(6 * face(edge))
values:
  edge: {between: [4, 40]}
tests:
  - {call: "face(3)", expect: "9"}
  - {call: "paper(2)", expect: "24"}
  - {call: "paper($edge)"}
  - {call: "paper(1)", expect: "6", hidden: true}
  - {call: "face(0)", expect: "0", hidden: true}
  - {call: "face($edge)", hidden: true, times: 2}
  - {call: "paper($edge)", hidden: true, times: 2}
