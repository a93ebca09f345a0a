result-is-stored-for-you:
  tests: {"biggest([1, 5])": 5}
  line: 3
  has: |
    def biggest(items):
        max(items)
        return result
  near: {"max(items)": "resutl = max(items)"}

locals-visible-outside:
  tests: {"cost(2)": 7}
  line: 6
  has: |
    def work_out(n):
        price = n * 3

    def cost(n):
        work_out(n)
        return price + 1
  near: {"price + 1": "prize + 1"}

assignment-reaches-outer-variable:
  tests: {"visit()": 1}
  line: 4
  has: |
    visits = 0

    def visit():
        visits += 1
        return visits
  near: {"visits += 1": "global visits\n    visits += 2"}

variables-start-at-zero:
  tests: {"total([1, 2])": 3}
  line: 3
  has: |
    def total(items):
        for item in items:
            result += item
        return result
  near: {"for item": "result = 1\n    for item"}

name-has-two-meanings:
  tests: {"biggest([1, 4])": 4}
  line: 3
  has: |
    def biggest(items):
        max = 0
        return max(items)
  near: {"max(items)": "max"}

words-need-no-quotes:
  tests: {"answer()": "maybe"}
  line: 2
  has: |
    def answer():
        return maybe
  near: {"maybe": "mabye"}
