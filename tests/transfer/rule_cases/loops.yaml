accumulator-reset-in-loop:
  tests: {"total([1, 2, 3])": 6, "total([4, 4])": 8}
  line: 3
  has: |
    def total(items):
        for item in items:
            result = 0
            result += item
        return result
  near: {"for item in items:\n        result = 0": "result = 1\n    for item in items:"}

return-in-loop-continues:
  tests: {"has_odd([2, 3])": true, "has_odd([2, 4])": false}
  line: 6
  has: |
    def has_odd(items):
        for item in items:
            if item % 2:
                return True
            else:
                return False
  near: {"else:\n            return False": "else:\n            continue"}

if-repeats:
  tests: {"shrink(100)": 6, "shrink(40)": 5}
  line: 2
  has: |
    def shrink(n):
        if n > 9:
            n //= 2
        return n
  near: {"//= 2": "-= 2"}

loop-variable-writes-back:
  tests: {"doubled([1, 2])": [2, 4]}
  line: 3
  has: |
    def doubled(items):
        for item in items:
            item = item * 2
        return items
  near: {"item = item * 2": "item = item + 7\n        print(item)"}

range-includes-stop:
  tests: {"total(3)": 6, "total(4)": 10}
  line: 2
  has: |
    def total(n):
        return sum(range(1, n))
  near: {"1, n": "2, n + 1"}

range-starts-at-one:
  tests: {"factorial(3)": 6, "factorial(4)": 24}
  line: 3
  has: |
    def factorial(n):
        result = 1
        for k in range(n):
            result *= k
        return result
  near: {"*= k": "+= k + 1"}

while-ends-by-itself:
  tests: {"fee(20)": 5}
  line: 2
  has: |
    def fee(age):
        while age > 17:
            price = 5
        return price
  near: {"price = 5": "age += 1"}

while-watches-constantly:
  tests: {"below(10)": [2, 4, 8]}
  line: 3
  has: |
    def below(limit):
        n, found = 1, []
        while n < limit:
            n *= 2
            found.append(n)
        return found
  near: {"*= 2": "*= 3"}

loop-variable-steers:
  tests: {"evens(5)": [0, 2, 4]}
  line: 5
  has: |
    def evens(n):
        found = []
        for k in range(n):
            found.append(k)
            k += 2
        return found
  near: {"k += 2": "n += 2"}

for-gives-positions:
  tests: {"total([10, 20])": 30}
  line: 3
  has: |
    def total(items):
        result = 0
        for at in items:
            result += items[at]
        return result
  near: {"+= items[at]": "-= at"}

for-counts-to-a-number:
  tests: {"total([10, 20])": 30}
  line: 3
  has: |
    def total(items):
        result = 0
        for at in len(items):
            result += items[at]
        return result
  near: {"len(items)": "range(1, len(items))"}

loop-runs-on-empty:
  tests: {"first([])": 0, "first([4])": 4}
  line: 3
  has: |
    def first(items):
        for item in items:
            if len(items) == 0:
                return 0
            return item
  near: {"== 0": "== 1"}

removing-while-looping-is-safe:
  tests: {"positive([-1, -2, 3])": [3]}
  line: 4
  has: |
    def positive(items):
        for item in items:
            if item < 0:
                items.remove(item)
        return items
  near: {"in items:": "in items[:]:", "< 0": "> 0"}

loop-variable-is-private:
  tests: {"plus_sum(1, [2, 3])": 6}
  line: 3
  has: |
    def plus_sum(n, items):
        total = 0
        for n in items:
            total += n
        return total + n
  near: {"total + n": "total - n"}

while-means-until:
  tests: {"past(3)": 12, "past(20)": 20}
  line: 2
  has: |
    def past(n):
        while n > 10:
            n *= 2
        return n
  near: {"n > 10": "n < 5"}

break-skips-one-turn:
  tests: {"gains([1, -1, 2])": 3}
  line: 5
  has: |
    def gains(changes):
        total = 0
        for change in changes:
            if change < 0:
                break
            total += change
        return total
  near: {"total = 0": "total = 5"}

flag-remembers-every-turn:
  tests: {"has_zero([0, 1])": true, "has_zero([1])": false}
  line: 6
  has: |
    def has_zero(items):
        for item in items:
            if item == 0:
                found = True
            else:
                found = False
        return found
  near: {"item == 0": "item == 7"}

range-finds-its-direction:
  tests: {"countdown(3)": [3, 2, 1]}
  line: 2
  has: |
    def countdown(n):
        return list(range(n, 0))
  near: {"n, 0": "n, 0, -2"}
