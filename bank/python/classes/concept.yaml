title: Classes and self
order: 20
misconception: attribute-without-self
explanation: |
  A class describes a kind of object. `Dog("Rex")` makes one, and runs the class's `__init__` method to set it up.
  In every method, `self` is the object that the method was called on.
  An attribute, such as `self.name`, belongs to that object and lasts from one call to the next.
  A plain `name` assigned inside a method is a different, local variable, which is gone when the call ends.
