equals-compares:
  tests: {"zero(0)": true, "zero(1)": false}
  line: 2
  has: |
    def zero(n):
        if n = 0:
            return True
        return False
  near: {"n = 0:": "n == round(0, ndigits=1)"}

double-equals-assigns:
  tests: {"cap(20)": 10}
  line: 3
  has: |
    def cap(n):
        if n > 10:
            n == 10
        return n
  near: {"n == 10": "n = 11"}

colon-assigns:
  tests: {"double(2)": 4}
  line: 2
  has: |
    def double(n):
        result: n * 2
        return result
  near: {"result: n * 2": "result: int = n * 3"}

assignment-goes-rightwards:
  tests: {"add(1, 2)": 3}
  line: 2
  has: |
    def add(a, b):
        a + b = total
        return total
  near: {"a + b = total": "total = a - b"}

def-is-optional:
  tests: {"double(2)": 4}
  line: 1
  has: |
    double(n):
        return n * 2
  near: {"double(n):": "def double(n)"}

keyword-as-name:
  tests: {"fare(2)": 6}
  line: 2
  has: |
    def fare(zones):
        pass = zones * 3
        return pass
  near: {"pass": "passes", "* 3": "* * 3"}

indentation-is-optional:
  tests: {"double(2)": 4}
  line: 2
  has: |
    def double(n):
    result = n * 2
    return result
  near: {"\nresult": "\n    result"}

plus-plus-counts:
  tests: {"following(1)": 2}
  line: 2
  has: |
    def following(n):
        ++n
        return n
  near: {"++n": "n += 2"}
