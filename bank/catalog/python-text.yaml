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
