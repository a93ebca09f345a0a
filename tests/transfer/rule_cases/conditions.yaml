separate-ifs-exclude:
  tests: {"size(50)": "big", "size(7)": "medium"}
  line: 5
  has: |
    def size(n):
        label = "small"
        if n > 10:
            label = "big"
        if n > 5:
            label = "medium"
        return label
  near: {"n > 10": "n > 100"}

or-shares-comparison:
  tests: {"weekend('mon')": false, "weekend('sun')": true}
  line: 2
  has: |
    def weekend(day):
        return day == "sat" or "sun"
  near: {"or \"sun\"": "or day == \"son\""}

and-or-as-in-speech:
  tests: {"weekday('sat')": false, "weekday('mon')": true}
  line: 2
  has: |
    def weekday(day):
        return day != "sat" or day != "sun"
  near: {"\"sat\" or": "\"set\" and"}

logic-reads-left-to-right:
  tests: {"enters(True, False, False)": false, "enters(False, True, True)": true, "enters(True, False, True)": true}
  line: 2
  has: |
    def enters(member, guest, paid):
        return member or guest and paid
  near: {"and paid": "and not paid"}

is-compares-values:
  tests: {"alike([1], [1])": true}
  line: 2
  has: |
    def alike(a, b):
        return a is b
  near: {"is b": "is None"}

best-branch-wins:
  tests: {"grade(95)": "A", "grade(60)": "C"}
  line: 4
  has: |
    def grade(mark):
        if mark >= 50:
            return "C"
        elif mark >= 90:
            return "A"
  near: {"\"A\"": "\"B\""}

elif-is-always-tested:
  tests: {"extras(True, True)": 3}
  line: 5
  has: |
    def extras(milk, syrup):
        cost = 0
        if milk:
            cost += 1
        elif syrup:
            cost += 2
        return cost
  near: {"+= 2": "+= 5"}

after-if-means-else:
  tests: {"sign(1)": "plus", "sign(-1)": "minus"}
  line: 4
  has: |
    def sign(n):
        if n > 0:
            word = 'plus'
        word = 'minus'
        return word
  near: {"word = 'minus'": "else: word = 'less'"}

equals-looks-inside:
  tests: {"weekend('sat')": true, "weekend('mon')": false}
  line: 2
  has: |
    def weekend(day):
        return day == ['sat', 'sun']
  near: {"== ['sat', 'sun']": "in ['fri', 'sun']"}

guard-works-from-either-side:
  tests: {"starts_big([])": false, "starts_big([9])": true}
  line: 2
  has: |
    def starts_big(items):
        return items[0] > 5 and len(items) > 0
  near: {"> 0": ">= 0"}

and-gives-both-values:
  tests: {"str(ends([1, 2, 3]))": "(1, 3)"}
  line: 2
  has: |
    def ends(items):
        return items[0] and items[-1]
  near: {" and items[-1]": ", items[1]"}

type-equals-name-or-value:
  tests: {"whole(3)": true, "whole(0.5)": false}
  line: 2
  has: |
    def whole(n):
        return type(n) == 'int'
  near: {"'int'": "str"}

find-says-yes-or-no:
  tests: {"has_a('ab')": true, "has_a('b')": false}
  line: 2
  has: |
    def has_a(word):
        if word.find('a'):
            return True
        return False
  near: {"find('a')": "find('a') > 0"}

quoted-truth-is-boolean:
  tests: {"big(9)": true, "big(1)": false}
  line: 3
  has: |
    def big(n):
        if n > 5:
            return 'True'
        return False
  near: {"'True'": "None"}
