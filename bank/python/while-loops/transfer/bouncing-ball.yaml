title: Bouncing ball
prompt: |
  A ball is dropped from `height` cm. Each bounce reaches two thirds of the height before it, rounded down to a whole number.
  Write `peaks(height)`, which returns the heights as text, from the drop itself to the last one that is at least 10 cm.
  Each height is followed by a space, and the text ends with `"stop"`. A drop from below 10 cm gives only `"stop"`.
  Use a `while` loop.
uses: [while]
solution: |
  def peaks(height):
      text = ""
      while height >= 10:
          text += str(height) + " "
          height = height * 2 // 3
      return text + "stop"
mistake: |
  def peaks(height):
      text = ""
      if height >= 10:
          text += str(height) + " "
          height = height * 2 // 3
      return text + "stop"
values:
  height: {between: [31, 200]}
tests:
  - {call: "peaks(30)", expect: '"30 20 13 stop"'}
  - {call: "peaks($height)"}
  - {call: "peaks(9)", expect: '"stop"', hidden: true}
  - {call: "peaks(10)", expect: '"10 stop"', hidden: true}
  - {call: "peaks(15)", expect: '"15 10 stop"', hidden: true}
  - {call: "peaks(14)", expect: '"14 stop"', hidden: true}
  - {call: "peaks($height)", hidden: true, times: 3}
