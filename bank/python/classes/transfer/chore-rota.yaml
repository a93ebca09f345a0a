title: Chore rota
prompt: |
  Finish the class `Rota`. A rota is made from a list of at least one name.
  Each call of `whose_turn()` returns the next name, beginning with the first, and starting again after the last.
starter: |
  class Rota:
      def __init__(self, names):
          pass

      def whose_turn(self):
          pass
solution: |
  class Rota:
      def __init__(self, names):
          self.names = names
          self.turn = 0

      def whose_turn(self):
          name = self.names[self.turn]
          self.turn = (self.turn + 1) % len(self.names)
          return name
mistake: |
  class Rota:
      def __init__(self, names):
          self.names = names
          self.turn = 0

      def whose_turn(self):
          name = self.names[self.turn]
          turn = (self.turn + 1) % len(self.names)
          return name
values:
  names: {pick: [Imani, Kenji, Noor, Rosa, Tariq], count: [2, 4], distinct: true}
tests:
  - {call: 'r = Rota(["Ada", "Bo"]); (r.whose_turn(), r.whose_turn(), r.whose_turn())', expect: '("Ada", "Bo", "Ada")'}
  - {call: "r = Rota($names); (r.whose_turn(), r.whose_turn())"}
  - {call: 'r = Rota(["Cy"]); (r.whose_turn(), r.whose_turn())', expect: '("Cy", "Cy")', hidden: true}
  - {call: 'a = Rota(["Di", "Ed"]); b = Rota(["Flo", "Gus"]); (a.whose_turn(), b.whose_turn(), a.whose_turn())', expect: '("Di", "Flo", "Ed")', hidden: true}
  - {call: 'r = Rota(["Ed", "Cy", "Di"]); [r.whose_turn() for _ in range(7)]', expect: '["Ed", "Cy", "Di", "Ed", "Cy", "Di", "Ed"]', hidden: true}
  - {call: "r = Rota($names); [r.whose_turn() for _ in range(7)]", hidden: true, times: 3}
