print-is-return:
  tests: {"double(2)": 4}
  line: 2
  has: |
    def double(n):
        print(n * 2)
  near: {"print(n * 2)": "print(n)\n    return n * 3"}

return-propagates:
  tests: {"last([1, 2, 3])": 3}
  line: 4
  has: |
    def last(items):
        if len(items) == 1:
            return items[0]
        last(items[1:])
  near: {"last(items[1:])": "return last(items[:1])"}

square-brackets-call:
  tests: {"size([4, 5])": 2}
  line: 2
  has: |
    def size(items):
        return len[items]
  near: {"len[items]": "items[len(items)]"}

name-alone-calls:
  tests: {"shout('a')": "A"}
  line: 2
  has: |
    def shout(word):
        return word.upper
  near: {"upper": "lower()"}

parameters-need-values:
  tests: {"double(2)": 4}
  line: 2
  has: |
    def double(n):
        n = int(input())
        return n * 2
  near: {"int(input())": "int(n) + 1"}

parameter-is-callers-variable:
  tests: {"score(1)": 11}
  line: 5
  has: |
    def bump(points):
        points += 10

    def score(n):
        bump(n)
        return n
  near: {"bump(n)": "n = bump(n)"}

default-is-fresh:
  tests: {"wrap(1)": [1], "wrap(2)": [2]}
  line: 1
  has: |
    def wrap(item, box=[]):
        box.append(item)
        return box
  near: {"append(item)": "append(item + 1)"}

chain-runs-backwards:
  tests: {"words('a b')": ["A", "B"]}
  line: 2
  has: |
    def words(text):
        return text.split().upper()
  near: {"split().upper()": "lower().split()"}

code-after-return-runs:
  tests: {"total([1, 2])": 3}
  line: 3
  has: |
    def total(items):
        result = 0
        return result
        for item in items:
            result += item
  near: {"for item in items:\n        result += item": "pass"}

last-value-is-returned:
  tests: {"area(2, 3)": 6}
  line: 2
  has: |
    def area(width, height):
        width * height
  near: {"width * height": "return width + height"}

functions-are-methods:
  tests: {"size('abc')": 3}
  line: 2
  has: |
    def size(word):
        return word.len()
  near: {"word.len()": "len(word) + 1"}

round-brackets-index:
  tests: {"first([7, 8])": 7}
  line: 2
  has: |
    def first(items):
        return items(0)
  near: {"items(0)": "items[-1]"}
