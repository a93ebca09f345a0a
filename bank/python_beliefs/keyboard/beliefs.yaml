- id: input-gives-a-number
  practice: input
  subject: python
  grades: 9-12
  title: Input gives a number
  belief: '`input` gives a number when digits are typed'
  sound: '`input` always gives text, whatever is typed; `int` or `float` makes a number from that text.'
  reteach: Read two answers, type 2 and 3, and have learners predict their sum. Run it, and then ask each answer for its type.
  hints:
    - What did your program do with the typed values in the failing example?
    - What kind of value does line {line} get from the keyboard?
    - 'Run `reply = input("Digit: "); print(type(reply))` and answer with 7. What kind of value is the reply?'
  examples:
    tests:
      - {stdin: "2\n3", stdout: "5"}
      - {stdin: "40\n1", stdout: "41"}
    line: 1
    has: |
      a = input()
      b = input()
      print(a + b)
    near: {"input()": "int(input())", "a + b": "a - b"}

- id: int-reads-decimals
  practice: input
  subject: python
  grades: 9-12
  title: Int reads decimals
  belief: '`int` can read text that has a decimal point'
  sound: '`int` reads only text that spells a whole number; `float` reads text with a decimal point.'
  reteach: Have learners predict int("4"), int("4.5") and float("4.5"), and read the error aloud.
  hints:
    - Which typed value does the error quote?
    - What sort of number is line {line} able to read, and what sort was typed?
    - Run `print(int("8"))` and then `print(int("8.125"))`. Which one fails, and how does its text differ?
  examples:
    tests:
      - {stdin: "2.5", stdout: "5.0"}
      - {stdin: "0.25", stdout: "0.5"}
    line: 1
    has: |
      length = int(input())
      print(length * 2)
    near: {"int(input())": "float(input())", "* 2": "* 3"}

- id: input-repeats-its-answer
  practice: input
  subject: python
  grades: 9-12
  title: Input gives the same answer again
  belief: calling `input` again gives the answer that was already typed
  sound: Each call of `input` waits for a new line; an answer that is needed twice has to be kept in a variable.
  reteach: Have one learner play the keyboard and hand over one card for each call of input, until the cards run out.
  hints:
    - How many lines are typed in the failing example, and how many times does your program ask for one?
    - Which typed line is left for line {line} to read?
    - Run `print(input(), input())` with red and blue on two lines. Is the same word printed twice?
  examples:
    tests:
      - {stdin: "4", stdout: "16"}
      - {stdin: "3", stdout: "9"}
    line: 1
    has: |
      print(int(input()) * int(input()))
    near: {"* int(input())": "* 2"}

- id: input-fills-its-argument
  practice: input
  subject: python
  grades: 9-12
  title: Input fills the variable in its brackets
  belief: '`input` stores the answer in the variable between its brackets'
  sound: What is between the brackets is only the question to show; the answer is the result of the call, and `=` stores it.
  reteach: Give a variable a word, hand it to input, type a different word, and have learners predict what the variable then holds.
  hints:
    - Which line is meant to give your variable its value?
    - Where does the typed answer go when line {line} runs?
    - Run `pet = "cat"; input(pet); print(pet)` and answer with dog. Which animal is printed last?
  examples:
    tests:
      - {stdin: "Ada", stdout: "Hello Ada"}
    line: 1
    has: |
      input(name)
      print("Hello", name)
    near: {"input(name)": "name = input()", "Hello": "Bye"}
