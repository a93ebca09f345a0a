in-place-method-returns:
  tests: {"ordered([2, 1])": [1, 2]}
  line: 2
  has: |
    def ordered(items):
        items = items.sort()
        return items
  near: {"items = items.sort()": "items.sort(reverse=True)"}

assignment-copies:
  tests: {"both([1])": [[1], [1, 0]]}
  line: 2
  has: |
    def both(old):
        new = old
        new.append(0)
        return [old, new]
  near: {"new = old": "new = old[:]", "(0)": "(1)"}

missing-key-starts-at-zero:
  tests: {"tally('aba')": {"a": 2, "b": 1}}
  line: 4
  has: |
    def tally(word):
        counts = {}
        for letter in word:
            counts[letter] += 1
        return counts
  near: {"+= 1": "= 1"}

sorted-in-place:
  tests: {"least([3, 1])": 1}
  line: 2
  has: |
    def least(items):
        sorted(items)
        return items[0]
  near: {"sorted(items)": "items = sorted(items, reverse=True)"}

repeated-rows-are-separate:
  tests: {"corner(2)": [[1, 0], [0, 0]]}
  line: 2
  has: |
    def corner(n):
        grid = [[0] * n] * n
        grid[0][0] = 1
        return grid
  near: {"[[0] * n] * n": "[[1] * n for _ in range(n)]"}

pop-takes-a-value:
  tests: {"without([7, 8], 7)": [8]}
  line: 2
  has: |
    def without(items, unwanted):
        items.pop(unwanted)
        return items
  near: {"pop(unwanted)": "pop(-1)"}

remove-takes-a-position:
  tests: {"without([7, 8], 0)": [8]}
  line: 2
  has: |
    def without(items, at):
        items.remove(at)
        return items
  near: {"remove(at)": "remove(items[at - 1])"}

plus-adds-one-item:
  tests: {"joined([1], 2)": [1, 2]}
  line: 2
  has: |
    def joined(items, item):
        items += item
        return items
  near: {"+= item": "+= [item, item]"}

append-adds-each-item:
  tests: {"joined([1], [2, 3])": [1, 2, 3]}
  line: 2
  has: |
    def joined(items, more):
        items.append(more)
        return items
  near: {"(more)": "(more[0])"}

lists-grow-on-assignment:
  tests: {"squares(3)": [0, 1, 4]}
  line: 4
  has: |
    def squares(n):
        found = []
        for k in range(n):
            found[k] = k * k
        return found
  near: {"[]": "[0] * n", "k * k": "k + k"}

sets-keep-order:
  tests: {"unique([3, 1, 3])": [3, 1]}
  line: 2
  has: |
    def unique(items):
        return list(set(items))
  near: {"set(items)": "set(items[1:])"}

parameter-is-a-copy:
  tests: {"a = [1]; [longer(a), a]": [[1, 0], [1]]}
  line: 2
  has: |
    def longer(old):
        old.append(0)
        return old
  near: {"old.append(0)": "old = old + [1]"}

brackets-make-a-tuple:
  tests: {"list(grow((1,), 2))": [1, 2]}
  line: 2
  has: |
    def grow(items, item):
        return items + (item)
  near: {"items + (item)": "items"}

tuples-change-in-place:
  tests: {"list(reset((4, 5)))": [0, 5]}
  line: 2
  has: |
    def reset(pair):
        pair[0] = 0
        return pair
  near: {"pair[0] = 0": "pair = pair[1:]"}

dictionary-loop-gives-pairs:
  tests: {"total({'tea': 2, 'jam': 3})": 5}
  line: 3
  has: |
    def total(prices):
        cost = 0
        for name, price in prices:
            cost += price
        return cost
  near: {"in prices": "in prices.items()", "cost = 0": "cost = 1"}

arithmetic-reaches-each-item:
  tests: {"double([1, 2])": [2, 4]}
  line: 2
  has: |
    def double(numbers):
        return numbers * 2
  near: {"numbers * 2": "[n * 3 for n in numbers]"}

dictionary-loop-gives-values:
  tests: {"total({'tea': 2, 'jam': 3})": 5}
  line: 3
  has: |
    def total(prices):
        cost = 0
        for price in prices:
            cost += price
        return cost
  near: {"+= price": "+= prices[price]", "cost = 0": "cost = 1"}

iterator-is-a-list:
  tests: {"lengths(['a', 'bcd'])": [1, 3]}
  line: 2
  has: |
    def lengths(words):
        return map(len, words)
  near: {"len,": "str,"}
