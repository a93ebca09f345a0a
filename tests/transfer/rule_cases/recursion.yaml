recursion-moves-by-itself:
  tests: {"factorial(3)": 6}
  line: 4
  has: |
    def factorial(n):
        if n == 0:
            return 1
        return n * factorial(n)
  near: {"* factorial(n)": "* factorial(n + 1)"}

recursion-stops-by-itself:
  tests: {"total(3)": 6}
  line: 2
  has: |
    def total(n):
        return n + total(n - 1)
  near: {"return n +": "if n == 9:\n        return 0\n    return n +"}

recursive-calls-share-variables:
  tests: {"total([1, 2, 3])": 6}
  line: 5
  has: |
    def total(items):
        found = 0
        if items:
            found += items[0]
            total(items[1:])
        return found
  near: {"total(items[1:])": "found -= total(items[1:])"}
