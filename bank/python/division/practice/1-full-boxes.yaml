title: Full boxes
prompt: |
  A farm packs `eggs` eggs into boxes that each hold `size` eggs.
  Write `full_boxes(eggs, size)`, which returns how many boxes are completely filled. `size` is at least 1.
starter: |
  def full_boxes(eggs, size):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def full_boxes(eggs, size):
      answer = eggs // size
      return answer
mistake: |
  def full_boxes(eggs, size):
      answer = eggs / size
      return answer
values:
  eggs: {between: [30, 200]}
  size: {between: [4, 12]}
tests:
  - {call: "full_boxes(15, 6)", expect: "2"}
  - {call: "full_boxes(12, 4)", expect: "3"}
  - {call: "full_boxes(5, 10)", expect: "0"}
  - {call: "full_boxes(23, 2)", expect: "11", hidden: true}
  - {call: "full_boxes($eggs, $size)", hidden: true, times: 4}
hints:
  - With 15 eggs and boxes of 6, what happens to the eggs that are left at the end?
  - What kind of number can a count of full boxes be?
  - Run `print(full_boxes(7, 2))` below your function. How many boxes would you fill by hand, and what does each part of the printed number stand for?
