title: A wider garden
prompt: |
  A garden is `width` metres wide and `length` metres long. Then it is made 2 metres wider.
  Finish `garden_area(width, length)` so that `area` ends up as the area of the wider garden.
starter: |
  def garden_area(width, length):
      # Your lines go here.
      return area
solution: |
  def garden_area(width, length):
      width = width + 2
      area = width * length
      return area
mistake: |
  def garden_area(width, length):
      area = width * length
      width = width + 2
      return area
values:
  side: {between: [6, 30]}
tests:
  - {call: "garden_area(3, 4)", expect: "20"}
  - {call: "garden_area(1, 10)", expect: "30"}
  - {call: "garden_area(0, 7)", expect: "14", hidden: true}
  - {call: "garden_area($side, $side)", hidden: true, times: 3}
hints:
  - For `garden_area(3, 4)`, how wide and how long is the garden in the end?
  - What does each variable hold after each line of your program?
  - Run `q = 5; z = q - 1; q = 9; print(z)`. Do you get 4 or 8, and what does that tell you about the moment when `area` is worked out?
