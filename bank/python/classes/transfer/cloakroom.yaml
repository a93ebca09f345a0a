title: Cloakroom
prompt: |
  Finish the class `Cloakroom`, which starts empty. `leave(item)` stores an item and returns its ticket number: 1 for the first item, 2 for the second, and so on.
  `look_up(ticket)` returns the item with that ticket, which stays stored. It is only asked about tickets that were given out.
starter: |
  class Cloakroom:
      def __init__(self):
          pass

      def leave(self, item):
          pass

      def look_up(self, ticket):
          pass
solution: |
  class Cloakroom:
      def __init__(self):
          self.items = []

      def leave(self, item):
          self.items.append(item)
          return len(self.items)

      def look_up(self, ticket):
          return self.items[ticket - 1]
mistake: |
  class Cloakroom:
      def __init__(self):
          items = []

      def leave(self, item):
          items.append(item)
          return len(items)

      def look_up(self, ticket):
          return items[ticket - 1]
values:
  item: {pick: [scarf, umbrella, helmet, jacket, satchel]}
  ticket: {between: [1, 3]}
tests:
  - {call: 'room = Cloakroom(); (room.leave("coat"), room.leave("hat"), room.look_up(1))', expect: '(1, 2, "coat")'}
  - {call: "room = Cloakroom(); room.look_up(room.leave($item))"}
  - {call: 'a = Cloakroom(); b = Cloakroom(); a.leave("cap"); (b.leave("bag"), a.look_up(1))', expect: '(1, "cap")', hidden: true}
  - {call: 'room = Cloakroom(); (room.leave("cap"), room.leave("cap"))', expect: "(1, 2)", hidden: true}
  - {call: 'room = Cloakroom(); room.leave("hat"); room.leave("bag"); room.leave("cap"); [room.look_up(n) for n in (2, 2, 3, 1)]', expect: '["bag", "bag", "cap", "hat"]', hidden: true}
  - {call: "room = Cloakroom(); (room.leave($item), room.leave($item), room.leave($item), room.look_up($ticket))", hidden: true, times: 3}
