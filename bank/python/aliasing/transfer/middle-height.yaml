title: Middle height
prompt: |
  A class stands in a line, and `heights` lists their heights in that order. There is an odd number of them.
  Write `middle_height(heights)`, which returns the height that would be in the middle if they stood from shortest to tallest.
  Nobody really moves: `heights` keeps its order.
  Use the list method `sort`.
uses: [sort()]
solution: |
  def middle_height(heights):
      ordered = heights.copy()
      ordered.sort()
      return ordered[len(ordered) // 2]
mistake: |
  def middle_height(heights):
      ordered = heights
      ordered.sort()
      return ordered[len(ordered) // 2]
values:
  five: {between: [120, 180], count: [5, 5], distinct: true}
  seven: {between: [120, 180], count: [7, 7]}
tests:
  - {call: "middle_height([150, 130, 140])", expect: "140"}
  - {call: "line = $five; (middle_height(line), line)"}
  - {call: "middle_height([144])", expect: "144", hidden: true}
  - {call: "line = [160, 120, 125]; (middle_height(line), line)", expect: "(125, [160, 120, 125])", hidden: true}
  - {call: "middle_height([120, 170, 120, 180, 120])", expect: "120", hidden: true}
  - {call: "middle_height([170, 150, 120, 180, 130])", expect: "150", hidden: true}
  - {call: "line = $seven; (middle_height(line), line)", hidden: true, times: 3}
