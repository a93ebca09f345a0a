- id: in-place-method-returns
  subject: python
  grades: 9-12
  title: A method that changes a list gives it back
  belief: a method that changes a collection, such as `sort` or `append`, also gives it back
  sound: Methods such as sort, reverse and append change the collection itself, and give back None.
  reteach: Print both the result of a call of sort and the list afterwards.
  hints:
    - At which point does your collection go missing?
    - What value does the method call on line {line} give back?
    - Is the work of the method on line {line} found in its result, or somewhere else?

- id: assignment-copies
  subject: python
  grades: 9-12
  title: Assignment makes a copy
  belief: giving a list or dictionary a second name makes a separate copy of it
  sound: Assignment gives the same object another name, so a change shows through both.
  reteach: Draw names as labels tied to one list, then change the list through either label.
  hints:
    - Which value in the failing example changed when you did not expect it to?
    - How many separate collections exist after line {line} has run?
    - When something is changed through one of the names on line {line}, what does the other name show?

- id: missing-key-starts-at-zero
  subject: python
  grades: 9-12
  title: A missing key starts empty
  belief: a key that is not yet in a dictionary starts at zero or empty
  sound: A dictionary has only the keys that were put in it, and reading any other is an error.
  reteach: Keep a tally on paper, and ask what has to happen the first time that a new word is met.
  hints:
    - What is in your dictionary when the error happens?
    - What does line {line} have to read before it can do its work?
    - What does line {line} find the very first time that it meets a key?
