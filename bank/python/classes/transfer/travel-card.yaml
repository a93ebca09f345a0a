title: Travel card
prompt: |
  Finish the class `TravelCard`. A card is made with some credit. `pay(fare)` takes the fare off the credit and returns `True`,
  unless there is too little credit, when it changes nothing and returns `False`.
starter: |
  class TravelCard:
      def __init__(self, credit):
          pass

      def pay(self, fare):
          pass
solution: |
  class TravelCard:
      def __init__(self, credit):
          self.credit = credit

      def pay(self, fare):
          if fare > self.credit:
              return False
          self.credit = self.credit - fare
          return True
mistake: |
  class TravelCard:
      def __init__(self, credit):
          self.credit = credit

      def pay(self, fare):
          if fare > self.credit:
              return False
          credit = self.credit - fare
          return True
values:
  credit: {between: [10, 16]}
  fare: {between: [4, 9]}
tests:
  - {call: "card = TravelCard(10); (card.pay(7), card.pay(7))", expect: "(True, False)"}
  - {call: "card = TravelCard($credit); (card.pay($fare), card.pay($fare), card.pay($fare))"}
  - {call: "card = TravelCard(5); (card.pay(6), card.pay(5), card.pay(1))", expect: "(False, True, False)", hidden: true}
  - {call: "a = TravelCard(3); b = TravelCard(9); (a.pay(3), b.pay(9))", expect: "(True, True)", hidden: true}
  - {call: "card = TravelCard(10); [card.pay(n) for n in (3, 4, 4, 3, 1)]", expect: "[True, True, False, True, False]", hidden: true}
  - {call: "card = TravelCard($credit); (card.pay($fare), card.pay($fare), card.pay($fare))", hidden: true, times: 3}
