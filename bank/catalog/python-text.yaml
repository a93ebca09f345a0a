- id: digits-in-text-are-numbers
  subject: python
  grades: 9-12
  title: Digits in text are numbers
  belief: text made of digits behaves as a number
  sound: 'Text stays text until it is converted: adding joins it, and comparing goes character by character.'
  reteach: Have learners predict "9" + "1" and "9" < "10", run both, and ask each value for its type.
  hints:
    - What kind of value does your function receive in the failing example?
    - What type does each value on line {line} have when that line runs?
    - What does the operation on line {line} do with values of that type?

- id: string-methods-mutate
  subject: python
  grades: 9-12
  title: String methods change the string
  belief: a string method changes the string that it is called on
  sound: Strings never change; a method gives back a new string, which is lost unless it is kept.
  reteach: Print a string before and after a call of upper, and then print the call itself.
  hints:
    - At which point does your text stop looking the way that you expect?
    - What does your text hold just before line {line}, and just after it?
    - Where does the result of line {line} go?

- id: plus-joins-numbers-to-text
  subject: python
  grades: 9-12
  title: Plus joins a number to text
  belief: '`+` turns a number into text when it is joined to text'
  sound: Python joins text only to text, and does not convert a number for you.
  reteach: Ask what "1" + 1 ought to give, collect both answers, and then run it.
  hints:
    - What kinds of value meet on line {line}?
    - What does the operator on line {line} do with two numbers, and with two pieces of text?
    - How could Python tell which of those two jobs you mean on line {line}?

- id: strings-change-by-position
  subject: python
  grades: 9-12
  title: A string can be changed by position
  belief: a character of a string can be replaced by assigning to its position
  sound: Strings never change; different text has to be built as a new string.
  reteach: Try the same item assignment on a list and on a string.
  hints:
    - What type of value is line {line} working on?
    - What does the error say about values of that type?
    - Does the problem need the original text to be altered, or only a result that looks right?
