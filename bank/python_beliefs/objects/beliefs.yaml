- id: attribute-without-self
  practice: classes
  subject: python
  grades: 9-12
  title: A plain name in a method is an attribute
  belief: a plain name inside a method refers to the object's attribute
  sound: A plain name in a method is local to that call; what the object keeps is reached through self.
  reteach: Draw the object and each method call as separate boxes, and rub out a call's box when it ends.
  hints:
    - What does your object need to remember between one call and the next?
    - 'Who owns the name on line {line}: the object, or just this one call?'
    - Press Step through and watch `self`, whose row shows all that the object keeps. Is the name from line {line} inside that row or outside it, and which names can the next method still see?
  examples:
    tests: {"Dog('Rex').name": "Rex"}
    line: 3
    has: |
      class Dog:
          def __init__(self, name):
              name = name
    near: {"name = name": "self.nmae = name"}

- id: self-is-implicit
  practice: classes
  subject: python
  grades: 9-12
  title: A method needs no parameter for its object
  belief: a method gets its object without having a parameter for it
  sound: The object is passed as a method's first argument, so the heading has to name it.
  reteach: Rewrite a method call as a call on the class, and count the arguments.
  hints:
    - How many values does Python say that the method was given?
    - How many values does the heading on line {line} expect?
    - Run your program with `print("in")` as the first line of that method, and a call at the bottom that has the class's name before the dot. That call gets in and the tests' calls do not, so what extra value does an object before the dot bring?
  examples:
    tests: {"Bell().ring()": "ding"}
    line: 2
    has: |
      class Bell:
          def ring():
              return "ding"
    near: {"ring()": "ring(self, times)"}

- id: init-returns-the-object
  practice: classes
  subject: python
  grades: 9-12
  title: The initialiser returns the object
  belief: '`__init__` has to make or return the new object'
  sound: Python makes the object and hands it over; the initialiser only fills it in.
  reteach: Print the identity of self inside the initialiser, and of the finished object outside.
  hints:
    - Who creates the object when your class is called?
    - Does the object already exist when the method around line {line} begins?
    - Run your program with `print(self)` just above line {line}. Is there an object already, and so who made it?
  examples:
    tests: {"Box(2).size": 2}
    line: 4
    has: |
      class Box:
          def __init__(self, size):
              self.size = size
              return self
    near: {"return self": "self.size = 0"}

- id: class-attribute-is-per-object
  practice: classes
  subject: python
  grades: 9-12
  title: Each object gets its own class attribute
  belief: each object gets its own copy of a list or dictionary made in the class body
  sound: What is made in the class body is made once, and shared by every object.
  reteach: Make two objects, add to the list of one, and print the list of the other.
  hints:
    - What does a brand-new object hold in the failing example?
    - How many times does line {line} run when two objects are made?
    - Run your program with `print("made")` just above line {line}, lined up with it, and two new objects at the bottom. How many times does the word appear, and so how many collections are there?
  examples:
    tests: {"Bag().put(1)": 1, "Bag().put(2)": 1}
    line: 2
    has: |
      class Bag:
          items = []

          def put(self, item):
              self.items.append(item)
              return len(self.items)
    near: {"len(self.items)": "len(self.items) + 1"}

- id: class-is-the-object
  practice: classes
  subject: python
  grades: 9-12
  title: A class is already an object of its kind
  belief: a class's methods can be used without making an object first
  sound: A class describes objects; a method needs one of them to work on.
  reteach: Compare a recipe with a cake, and print both the class and a call of it.
  hints:
    - Which object is your method meant to work on?
    - What does the class's name stand for on line {line}?
    - Run `print(list, [7, 8])`. Which of the two is a class, which is an object with something in it, and which sort does line {line} use?
  examples:
    tests: {"noise()": "ding"}
    line: 6
    has: |
      class Bell:
          def ring(self):
              return "ding"

      def noise():
          return Bell.ring()
    near: {"Bell.ring()": "Bell().ring(2)"}

- id: self-is-passed-by-hand
  practice: classes
  subject: python
  grades: 9-12
  title: The object is passed to its own method
  belief: a method call has to list the object among its arguments
  sound: The object before the dot is passed as the first argument already.
  reteach: Number the values that reach a method, starting with the one before the dot.
  hints:
    - How many values does Python say that the method was given?
    - How many times does the object appear in the call on line {line}?
    - Run your program with `print(self)` as the first line of a method that the tests call. No test puts the object in the brackets, so how did it arrive, and how many times does line {line} send it?
  examples:
    tests: {"Bell().twice()": "dingding"}
    line: 5
    has: |
      class Bell:
          def ring(self):
              return 'ding'
          def twice(self):
              return self.ring(self) * 2
    near: {"self.ring(self)": "self.ring(1)"}

- id: any-method-can-set-up
  practice: classes
  subject: python
  grades: 9-12
  title: Any method can set an object up
  belief: the method that sets up a new object can have any name
  sound: Python runs only the method named `__init__` when an object is made.
  reteach: Put a print in two methods, make an object, and see which one ran.
  hints:
    - What should happen at the moment when one of your objects is made?
    - What makes the method on line {line} run?
    - Run your program with `print("here")` as the first line of the method on line {line}. Does the word appear when an object is made, and how would Python know to pick that method?
  examples:
    tests: {"Dog('Rex').name": "Rex"}
    line: 2
    has: |
      class Dog:
          def create(self, name):
              self.name = name
    near: {"create": "__init__", "= name": "= None"}
