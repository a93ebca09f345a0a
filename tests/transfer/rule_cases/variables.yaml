variable-remembers-formula:
  tests: {"bill(3, 2)": 9, "bill(5, 1)": 10}
  line: 2
  has: |
    def bill(price, count):
        total = price * count
        count += 1
        return total
  near: {"price * count": "price + count"}

assignments-happen-together:
  tests: {"swap(1, 2)": [2, 1]}
  line: 3
  has: |
    def swap(a, b):
        a = b
        b = a
        return [a, b]
  near: {"a = b\n    b = a": "old = a\n    a = b\n    old = b"}

calculating-updates-variable:
  tests: {"older(7)": 8}
  line: 2
  has: |
    def older(age):
        age + 1
        return age
  near: {"age + 1": "age += 2"}

quotes-keep-the-variable:
  tests: {"greet('Al')": "Hi Al"}
  line: 2
  has: |
    def greet(name):
        return "Hi " + "name"
  near: {"\"Hi \" + \"name\"": "\"Hi\" + name"}

conversion-in-place:
  tests: {"double('4')": 8}
  line: 2
  has: |
    def double(text):
        int(text)
        return text * 2
  near: {"int(text)": "text = int(text) + 1"}
