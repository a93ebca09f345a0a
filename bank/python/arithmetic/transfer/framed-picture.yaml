title: Framed picture
prompt: |
  A square picture has sides of `side` cm. A frame that is `border` cm wide goes all the way round the outside of it.
  Write `wall_space(side, border)`, which returns the area that the picture and its frame cover together.
starter: |
  def wall_space(side, border):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def wall_space(side, border):
      answer = (side + 2 * border) ** 2
      return answer
mistake: |
  def wall_space(side, border):
      answer = side + 2 * border ** 2
      return answer
values:
  side: {between: [11, 60]}
  border: {between: [2, 9]}
tests:
  - {call: "wall_space(10, 1)", expect: "144"}
  - {call: "wall_space($side, $border)"}
  - {call: "wall_space(5, 0)", expect: "25", hidden: true}
  - {call: "wall_space(1, 2)", expect: "25", hidden: true}
  - {call: "wall_space($side, $border)", hidden: true, times: 3}
