- id: print-is-return
  subject: python
  grades: 9-12
  title: Printing is returning
  belief: '`print` hands a value back to the caller'
  sound: Printing shows a value to a person; only a return gives it to the code that called.
  reteach: Store the results of a printing function and a returning function, and try to add 1 to each.
  hints:
    - What did the test receive from your function?
    - 'Who gets to see the value on line {line}: a person, or the code that called your function?'
    - When your function ends after line {line}, what does its caller have to work with?

- id: return-propagates
  subject: python
  grades: 9-12
  title: A result passes outwards by itself
  belief: a value returned by an inner call is passed on to the outer caller by itself
  sound: A return goes back one step, to the call that asked; each function must return for itself.
  reteach: Act out three calls with three learners, each of whom may hand a note only to the one who asked.
  hints:
    - What did the test receive from your function?
    - 'The call on line {line} gives back a value: who receives it?'
    - What happens to that value once line {line} has finished?
