plus-before-times:
  tests: {"mean(2, 4)": 3, "mean(10, 20)": 15}
  line: 2
  has: |
    def mean(a, b):
        return a + b / 2
  near: {"a + b": "a - b"}

slash-gives-whole-number:
  tests: {"boxes(13)": 2, "boxes(20)": 3}
  line: 2
  has: |
    def boxes(eggs):
        return eggs / 6
  near: {"6": "4"}

double-slash-keeps-fraction:
  tests: {"half(3)": 1.5, "half(7)": 3.5}
  line: 2
  has: |
    def half(n):
        return n // 2
  near: {"2": "3"}

caret-is-power:
  tests: {"area(3)": 9, "area(5)": 25}
  line: 2
  has: |
    def area(side):
        return side ^ 2
  near: {"^ 2": "* 2"}
