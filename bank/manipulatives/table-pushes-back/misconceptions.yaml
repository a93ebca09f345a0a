- id: surfaces-do-not-push
  subject: physics
  grades: 6-8
  title: A table does not push back
  belief: a table or floor exerts no upward force on an object that rests on it
  says: A table can't push. It's just in the way, so the only force on the book is gravity.
  sound: A surface bends a tiny amount under a load and pushes back like a spring. This normal force balances the weight of an object that simply rests on a level surface.
  reteach: Rest a book on a hand, then on a spring, then on a bendy ruler, then on a table. Ask each time what holds it up, and at which step the push could have stopped.
  standards: [MS-PS2-1, MS-PS2-2]
