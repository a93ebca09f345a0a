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
