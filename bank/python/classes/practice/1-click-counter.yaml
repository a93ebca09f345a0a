title: Click counter
prompt: |
  Finish the class `Counter`. A new counter stands at 0, `click()` raises it by one, and `value()` returns where it stands.
starter: |
  class Counter:
      def __init__(self):
          pass

      def click(self):
          pass

      def value(self):
          pass
solution: |
  class Counter:
      def __init__(self):
          self.count = 0

      def click(self):
          self.count += 1

      def value(self):
          return self.count
mistake: |
  class Counter:
      def __init__(self):
          count = 0

      def click(self):
          self.count += 1

      def value(self):
          return self.count
values:
  clicks: {between: [4, 20]}
tests:
  - {call: "Counter().value()", expect: "0"}
  - {call: "c = Counter(); c.click(); c.click(); c.value()", expect: "2"}
  - {call: "a = Counter(); b = Counter(); a.click(); (a.value(), b.value())", expect: "(1, 0)", hidden: true}
  - {call: "c = Counter(); c.click(); (c.value(), c.value())", expect: "(1, 1)", hidden: true}
  - {call: "c = Counter(); [c.click() for _ in range($clicks)]; c.value()", hidden: true, times: 3}
hints:
  - What does a counter have to remember between one call and the next?
  - Which of your variables still exist once `__init__` has finished?
  - Press Step through and watch `self`, whose row shows all that the counter keeps. Is your count inside that row or outside it, and can the next method still see it?
