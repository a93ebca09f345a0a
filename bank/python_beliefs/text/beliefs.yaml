- id: digits-in-text-are-numbers
  practice: types
  subject: python
  grades: 9-12
  title: Digits in text are numbers
  belief: text made of digits behaves as a number
  sound: 'Text stays text until it is converted: adding joins it, and comparing goes character by character.'
  reteach: Have learners predict "9" + "1" and "9" < "10", run both, and ask each value for its type.
  hints:
    - What kind of value does your function receive in the failing example?
    - What type does each value on line {line} have when that line runs?
    - Run `print(type("7"), type(7))`, and then the operation from line {line} on `"7"` and on `7`. Does Python treat the two alike, and which kind does your line get?
  examples:
    tests: {"add('12', '3')": 15, "add('1', '1')": 2}
    line: 2
    has: |
      def add(a, b):
          return a + b
    near: {"a + b": "int(a) - int(b)"}

- id: string-methods-mutate
  practice: strings
  subject: python
  grades: 9-12
  title: String methods change the string
  belief: a string method changes the string that it is called on
  sound: Strings never change; a method gives back a new string, which is lost unless it is kept.
  reteach: Print a string before and after a call of upper, and then print the call itself.
  hints:
    - At which point does your text stop looking the way that you expect?
    - What does your text hold just before line {line}, and just after it?
    - 'Run three lines: `q = " Hi "`, then the method from line {line} called on `q`, then `print([q])`. Is `q` any different, and where did the method''s result go?'
  examples:
    tests: {"shout('hi')": "HI!"}
    line: 2
    has: |
      def shout(word):
          word.upper()
          return word + "!"
    near: {"word.upper()": "word = word.lower()"}

- id: plus-joins-numbers-to-text
  practice: types
  subject: python
  grades: 9-12
  title: Plus joins a number to text
  belief: '`+` turns a number into text when it is joined to text'
  sound: Python joins text only to text, and does not convert a number for you.
  reteach: Ask what "1" + 1 ought to give, collect both answers, and then run it.
  hints:
    - What kinds of value meet on line {line}?
    - What does the operator on line {line} do with two numbers, and with two pieces of text?
    - Just above line {line}, run `print(7 + 2)`, and then `print("7" + 2)`. Which two answers could the second one have, and what does Python do when the two sides differ in kind?
  examples:
    tests: {"room(4)": "Room 4"}
    line: 2
    has: |
      def room(n):
          return "Room " + n
    near: {"+ n": "+ str(n + 1)"}

- id: strings-change-by-position
  practice: strings
  subject: python
  grades: 9-12
  title: A string can be changed by position
  belief: a character of a string can be replaced by assigning to its position
  sound: Strings never change; different text has to be built as a new string.
  reteach: Try the same item assignment on a list and on a string.
  hints:
    - What type of value is line {line} working on?
    - What does the error say about values of that type?
    - Just above line {line}, run `q = ["h", "i"]; q[0] = "p"; print(q)`, and then `q = "hi"; q[0] = "p"; print(q)`. Which of the two can be altered, and which kind is yours?
  examples:
    tests: {"mask('cat')": "*at"}
    line: 2
    has: |
      def mask(word):
          word[0] = "*"
          return word
    near: {"word[0] = \"*\"": "word = \"*\" + word"}

- id: numbers-are-rows-of-digits
  practice: types
  subject: python
  grades: 9-12
  title: A number is a sequence of digits
  belief: a number can be measured, indexed or looped over digit by digit
  sound: A number is a single value; its digits are items only in its text form.
  reteach: Try the length, the first item and a loop on a number and on the same digits in quotes.
  hints:
    - What kind of value does the error name?
    - What does line {line} expect to find inside that value?
    - Just above line {line}, run `print(list("407"))`, and then `print(list(407))`. Which of the two is made of separate items, and which kind is yours?
  examples:
    tests: {"width(305)": 3}
    line: 2
    has: |
      def width(n):
          return len(n)
    near: {"len(n)": "len(str(n)) - 1"}

- id: strings-have-list-methods
  practice: strings
  subject: python
  grades: 9-12
  title: A string has the methods of a list
  belief: a string can be changed with list methods such as `append`
  sound: A string never changes, so it has no such methods; a new string has to be built.
  reteach: Compare the methods of a list and a string, and mark those that change their owner.
  hints:
    - What kind of value does the error name?
    - Which kind of value does the method on line {line} belong to?
    - Just above line {line}, run `q = ["h"]` with that line's method called on `q` below it, and then the same with `q = "h"`. Which kind of value has that method, and which kind is yours?
  examples:
    tests: {"shout('hi')": "hi!"}
    line: 2
    has: |
      def shout(word):
          word.append('!')
          return word
    near: {"word.append('!')": "word += '?'"}

- id: join-belongs-to-the-list
  practice: strings
  subject: python
  grades: 9-12
  title: Join is a method of the list
  belief: '`join` is called on the list and given the separator'
  sound: '`join` is a method of the separator, and is given the list.'
  reteach: Read a working join aloud, naming the separator first.
  hints:
    - Which kind of value does the error say has no such method?
    - What is in front of the dot on line {line}, and what is in the brackets?
    - Just above line {line}, run `q = ["p"]; print(q.join)`, and then `q = "p"; print(q.join)`. Which kind of value has that method, and which kind is in front of your dot?
  examples:
    tests: {"line(['a', 'b'])": "a-b"}
    line: 2
    has: |
      def line(words):
          return words.join('-')
    near: {"words.join('-')": "''.join(words)"}

- id: comma-joins-text
  practice: strings
  subject: python
  grades: 9-12
  title: A comma joins text
  belief: commas join values into one piece of text, as they seem to in `print`
  sound: Outside a call, commas make a tuple; it is `print` that puts its arguments side by side.
  reteach: Store two values with a comma between them, and ask for the type of the result.
  hints:
    - What kind of value did the test expect, and what kind did it get?
    - How many separate values are there on line {line}?
    - Run `q = "p", "z"; print(q, type(q))`. Is that one piece of text, and what did the comma build?
  examples:
    tests: {"greet('Al')": "Hi Al"}
    line: 2
    has: |
      def greet(name):
          return 'Hi', name
    near: {"'Hi', name": "'Hi' + name"}
