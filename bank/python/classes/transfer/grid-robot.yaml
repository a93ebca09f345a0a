title: Grid robot
prompt: |
  Finish the class `Robot`. A robot is made at a position `x`, `y`.
  `move(across, up)` changes `x` by `across` and `y` by `up`, and `where()` returns the position as a list, `[x, y]`.
starter: |
  class Robot:
      def __init__(self, x, y):
          pass

      def move(self, across, up):
          pass

      def where(self):
          pass
solution: |
  class Robot:
      def __init__(self, x, y):
          self.x = x
          self.y = y

      def move(self, across, up):
          self.x += across
          self.y += up

      def where(self):
          return [self.x, self.y]
mistake: |
  class Robot:
      def __init__(self, x, y):
          self.x = x
          self.y = y

      def move(self, across, up):
          x += across
          y += up

      def where(self):
          return [self.x, self.y]
values:
  n: {between: [-9, 9]}
tests:
  - {call: "r = Robot(1, 2); r.move(3, -1); r.where()", expect: "[4, 1]"}
  - {call: "r = Robot($n, $n); r.move($n, $n); r.where()"}
  - {call: "Robot(0, 0).where()", expect: "[0, 0]", hidden: true}
  - {call: "a = Robot(0, 0); b = Robot(5, 5); a.move(1, 1); (a.where(), b.where())", expect: "([1, 1], [5, 5])", hidden: true}
  - {call: "r = Robot(2, 7); r.move(-5, 1); r.move(1, -9); r.where()", expect: "[-2, -1]", hidden: true}
  - {call: "r = Robot($n, $n); r.move($n, $n); r.move($n, $n); r.where()", hidden: true, times: 3}
