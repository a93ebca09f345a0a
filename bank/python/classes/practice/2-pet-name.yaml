title: A pet's name
prompt: |
  Finish the class `Pet`. A pet is made with a name, `rename(new_name)` gives it another, and `tag()` returns text such as `"I am Rex"`.
starter: |
  class Pet:
      def __init__(self, name):
          pass

      def rename(self, new_name):
          pass

      def tag(self):
          pass
solution: |
  class Pet:
      def __init__(self, name):
          self.name = name

      def rename(self, new_name):
          self.name = new_name

      def tag(self):
          return "I am " + self.name
mistake: |
  class Pet:
      def __init__(self, name):
          self.name = name

      def rename(self, new_name):
          name = new_name

      def tag(self):
          return "I am " + self.name
values:
  name: {pick: [Biscuit, Pepper, Mango, Socks]}
  other: {pick: [Comet, Pickle, Waffle]}
tests:
  - {call: 'Pet("Rex").tag()', expect: '"I am Rex"'}
  - {call: 'p = Pet("Rex"); p.rename("Fido"); p.tag()', expect: '"I am Fido"'}
  - {call: 'p = Pet("Rex"); p.tag(); p.rename("Bo"); p.rename("Cy"); p.tag()', expect: '"I am Cy"', hidden: true}
  - {call: "p = Pet($name); p.rename($other); p.tag()", hidden: true, times: 2}
  - {call: "a = Pet($name); b = Pet($name); b.rename($other); (a.tag(), b.tag())", hidden: true, times: 2}
hints:
  - Where does a pet keep its name between calls?
  - In the second example, what is different about the pet after `rename` has finished?
  - Run `q = Pet("Al"); q.rename("Jo"); print(q.tag())` below your class. Which name appears, and where did the other one go?
