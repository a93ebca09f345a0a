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
