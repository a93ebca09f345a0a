- id: attribute-without-self
  subject: python
  grades: 9-12
  title: A plain name in a method is an attribute
  belief: a plain name inside a method refers to the object's attribute
  sound: A plain name in a method is local to that call; what the object keeps is reached through self.
  reteach: Draw the object and each method call as separate boxes, and rub out a call's box when it ends.
  hints:
    - What does your object need to remember between one call and the next?
    - 'Who owns the name on line {line}: the object, or just this one call?'
    - How long does a plain name inside a method last, and which other methods can see it?
