attribute-without-self:
  tests: {"Dog('Rex').name": "Rex"}
  line: 3
  has: |
    class Dog:
        def __init__(self, name):
            name = name
  near: {"name = name": "self.nmae = name"}

self-is-implicit:
  tests: {"Bell().ring()": "ding"}
  line: 2
  has: |
    class Bell:
        def ring():
            return "ding"
  near: {"ring()": "ring(self, times)"}

init-returns-the-object:
  tests: {"Box(2).size": 2}
  line: 4
  has: |
    class Box:
        def __init__(self, size):
            self.size = size
            return self
  near: {"return self": "self.size = 0"}

class-attribute-is-per-object:
  tests: {"Bag().put(1)": 1, "Bag().put(2)": 1}
  line: 2
  has: |
    class Bag:
        items = []

        def put(self, item):
            self.items.append(item)
            return len(self.items)
  near: {"len(self.items)": "len(self.items) + 1"}

class-is-the-object:
  tests: {"noise()": "ding"}
  line: 6
  has: |
    class Bell:
        def ring(self):
            return "ding"

    def noise():
        return Bell.ring()
  near: {"Bell.ring()": "Bell().ring(2)"}

self-is-passed-by-hand:
  tests: {"Bell().twice()": "dingding"}
  line: 5
  has: |
    class Bell:
        def ring(self):
            return 'ding'
        def twice(self):
            return self.ring(self) * 2
  near: {"self.ring(self)": "self.ring(1)"}

any-method-can-set-up:
  tests: {"Dog('Rex').name": "Rex"}
  line: 2
  has: |
    class Dog:
        def create(self, name):
            self.name = name
  near: {"create": "__init__", "= name": "= None"}
