- id: result-is-stored-for-you
  practice: return-values
  subject: python
  grades: 9-12
  title: A result is stored automatically
  belief: the result of a call is stored in a variable without being assigned
  sound: A call's result is lost unless it is assigned or used at once.
  reteach: Call a function on a line of its own, then list the variables that exist.
  hints:
    - Which name does Python say that it does not know?
    - Which line gives the name on line {line} its value?
    - Just above line {line}, run `list("hi"); print(q)`. The first statement makes a list, so why does `q` know nothing about it?
  examples:
    tests: {"biggest([1, 5])": 5}
    line: 3
    has: |
      def biggest(items):
          max(items)
          return result
    near: {"max(items)": "resutl = max(items)"}

- id: locals-visible-outside
  practice: return-values
  subject: python
  grades: 9-12
  title: A function's variables can be seen outside it
  belief: a variable set inside a function is available outside it
  sound: A function's variables belong to that call, and vanish when it ends.
  reteach: Draw each call as a box of variables, and rub it out when the call ends.
  hints:
    - What is left of a function's work once it has finished?
    - Which part of your program can see the variable on line {line}?
    - Press Step through and watch the variable from line {line}. In which call does it first appear, and what happens to it when that call ends?
  examples:
    tests: {"cost(2)": 7}
    line: 6
    has: |
      def work_out(n):
          price = n * 3

      def cost(n):
          work_out(n)
          return price + 1
    near: {"price + 1": "prize + 1"}

- id: assignment-reaches-outer-variable
  practice: return-values
  subject: python
  grades: 9-12
  title: Assignment in a function changes the outer variable
  belief: assigning to a name inside a function changes the variable of that name outside it
  sound: Assigning to a name inside a function makes a new local variable, unless it is declared otherwise.
  reteach: Print a variable inside and outside a function that assigns to the same name.
  hints:
    - Which variable does not hold what you expect?
    - How many different variables have the name that is on line {line}?
    - Run your program with a call of your function at the very bottom, and a print of that variable under it. Has the outer variable changed, and so which variable is line {line} working on?
  examples:
    tests: {"visit()": 1}
    line: 4
    has: |
      visits = 0

      def visit():
          visits += 1
          return visits
    near: {"visits += 1": "global visits\n    visits += 2"}

- id: variables-start-at-zero
  practice: accumulators
  subject: python
  grades: 9-12
  title: A new variable starts at zero
  belief: a variable starts at zero or empty before it has been given a value
  sound: A variable does not exist until it is assigned, so there is nothing to add to.
  reteach: Trace the first turn of a running total, and ask what is in the box before it.
  hints:
    - Which name does Python say has no value?
    - What does line {line} have to read before it can do its work?
    - Just above line {line}, run `print(q)`, where `q` is a name that has never had a value. Does Python show a zero, and how is your own variable alike?
  examples:
    tests: {"total([1, 2])": 3}
    line: 3
    has: |
      def total(items):
          for item in items:
              result += item
          return result
    near: {"for item": "result = 1\n    for item"}

- id: words-need-no-quotes
  practice: strings
  subject: python
  grades: 9-12
  title: Text needs no quotes
  belief: a word without quotes is a piece of text
  sound: A bare word is a name to look up; only quotes make it text.
  reteach: Print a word with and without quotes, before and after it is made a variable.
  hints:
    - Which word does Python say that it does not know?
    - Is that word on line {line} meant as a variable, or as the word itself?
    - Run `q = 5; print(q, "q")`. Which one did Python look up as a variable, and what is it doing with your word on line {line}?
  examples:
    tests: {"answer()": "maybe"}
    line: 2
    has: |
      def answer():
          return maybe
    near: {"maybe": "mabye"}
