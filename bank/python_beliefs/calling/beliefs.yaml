- id: square-brackets-call
  practice: return-values
  subject: python
  grades: 9-12
  title: Square brackets call a function
  belief: a function is called with square brackets
  sound: Round brackets call a function; square ones pick an item from a collection.
  reteach: Sort a dozen expressions into calls and look-ups by their brackets alone.
  hints:
    - Which names on line {line} are functions, and which are collections?
    - What does Python take the brackets on line {line} to mean?
    - Just above line {line}, run `print["hi"]`. What does Python say, and how does that line differ from a print that works?
  examples:
    tests: {"size([4, 5])": 2}
    line: 2
    has: |
      def size(items):
          return len[items]
    near: {"len[items]": "items[len(items)]"}

- id: name-alone-calls
  practice: return-values
  subject: python
  grades: 9-12
  title: Naming a function runs it
  belief: writing the name of a function or method is enough to run it
  sound: A name alone refers to the function; it runs only when it is called with round brackets.
  reteach: Print a method with and without its brackets, and compare what appears.
  hints:
    - Which step of your program seems never to happen?
    - What kind of value does each name on line {line} stand for?
    - Run `q = print; print(q)`. Did naming print in the first statement make it run, and what did `q` get?
  examples:
    tests: {"shout('a')": "A"}
    line: 2
    has: |
      def shout(word):
          return word.upper
    near: {"upper": "lower()"}

- id: parameters-need-values
  practice: return-values
  subject: python
  grades: 9-12
  title: A parameter must be given a value inside
  belief: a function has to give its own parameters their values, or ask for them
  sound: A parameter already holds the value that the caller passed.
  reteach: Call one function with three different arguments, printing the parameter on its first line.
  hints:
    - Where do the values in the failing example come from?
    - What do your parameters hold just before line {line} runs?
    - Run your program with a print of the parameter just above line {line}. What does it hold already, and where did that come from?
  examples:
    tests: {"double(2)": 4}
    line: 2
    has: |
      def double(n):
          n = int(input())
          return n * 2
    near: {"int(input())": "int(n) + 1"}

- id: sorted-in-place
  practice: list-methods
  subject: python
  grades: 9-12
  title: Sorted changes its argument
  belief: '`sorted` or `reversed` rearranges the list that it is given'
  sound: These functions give back something new, and leave their argument as it was.
  reteach: Print a list before and after a call of sorted, and then print the call itself.
  hints:
    - In what order are your items when you come to use them?
    - What does your list hold just before line {line}, and just after it?
    - 'Run three lines: `q = [8, 3, 5]`, then the function from line {line} applied to `q`, then `print(q)`. In what order is `q` now, and where did the function''s result go?'
  examples:
    tests: {"least([3, 1])": 1}
    line: 2
    has: |
      def least(items):
          sorted(items)
          return items[0]
    near: {"sorted(items)": "items = sorted(items, reverse=True)"}

- id: conversion-in-place
  practice: types
  subject: python
  grades: 9-12
  title: Converting changes the variable
  belief: a function such as `int` or `str` changes the variable that it is given
  sound: A conversion gives back a new value, and leaves the variable as it was.
  reteach: Print a variable's type before and after a conversion that stands alone on its line.
  hints:
    - Which variable does not hold what you expect?
    - What does that variable hold just before line {line}, and just after it?
    - Run `q = "hi"; list(q); print(q)`. The middle statement is a conversion, like yours. Did it change `q`, and where did its result go?
  examples:
    tests: {"double('4')": 8}
    line: 2
    has: |
      def double(text):
          int(text)
          return text * 2
    near: {"int(text)": "text = int(text) + 1"}

- id: parameter-is-callers-variable
  practice: return-values
  subject: python
  grades: 9-12
  title: A call changes the caller's variable
  belief: passing a variable to a function lets the function give that variable a new value
  sound: A parameter is the function's own name for the value; assigning to it leaves the caller's variable alone.
  reteach: Draw a box of variables for each call, and follow which box an assignment writes in.
  hints:
    - Which variable does not hold what you expect?
    - What does the variable that you pass hold just before line {line}, and just after it?
    - Run `q = 1; z = q; z = 9; print(q)`. A parameter gets its value in the same way as `z` does here. Did the 9 reach `q`?
  examples:
    tests: {"score(1)": 11}
    line: 5
    has: |
      def bump(points):
          points += 10

      def score(n):
          bump(n)
          return n
    near: {"bump(n)": "n = bump(n)"}

- id: default-is-fresh
  practice: aliasing
  subject: python
  grades: 9-12
  title: A default value is made for each call
  belief: a default list or dictionary is made afresh for each call
  sound: A default value is made once, when the function is defined, and every call shares it.
  reteach: Call a function that appends to its default list three times, and predict each result.
  hints:
    - Does the same call give the same result when it is made twice?
    - Where could the extra items in your result have come from?
    - Run the same call of your function twice, without the argument that has a default, and print each result. What is in the second result that the second call did not put there?
  examples:
    tests: {"wrap(1)": [1], "wrap(2)": [2]}
    line: 1
    has: |
      def wrap(item, box=[]):
          box.append(item)
          return box
    near: {"box.append(item)": "box = box + [item + 1]"}

- id: chain-runs-backwards
  practice: strings
  subject: python
  grades: 9-12
  title: Chained calls run from right to left
  belief: in a chain of method calls, the last one runs first
  sound: A chain runs from left to right, each call working on the result of the one before.
  reteach: Split a chain into one line for each call, and print every result.
  hints:
    - In which order do you want the steps on line {line} to happen?
    - Which call on line {line} does Python make first?
    - Run your program with a print just above line {line} that shows the chain without its last call. What appears, and is that what the last call was meant to work on?
  examples:
    tests: {"words('a b')": ["A", "B"]}
    line: 2
    has: |
      def words(text):
          return text.split().upper()
    near: {"split().upper()": "lower().split()"}

- id: functions-are-methods
  practice: return-values
  subject: python
  grades: 9-12
  title: Functions and methods are called alike
  belief: any function can be called with a dot, and any method without one
  sound: A method belongs to a value and follows a dot; a built-in function stands alone and is given the value.
  reteach: Sort the familiar operations into two columns, functions and methods, with a call of each.
  hints:
    - Which name does Python say that it cannot find?
    - Where does line {line} tell Python to look for that name?
    - Just above line {line}, run that line's operation on a plain value such as `"hi"` or `[7, 8]`, once with a dot and once without. Which way does Python accept?
  examples:
    tests: {"size('abc')": 3}
    line: 2
    has: |
      def size(word):
          return word.len()
    near: {"word.len()": "len(word) + 1"}

- id: round-brackets-index
  practice: indexing
  subject: python
  grades: 9-12
  title: Round brackets pick an item
  belief: round brackets pick an item out of a collection
  sound: Round brackets after a name call it; square brackets pick an item.
  reteach: Put a call and a look-up side by side, and read each aloud.
  hints:
    - What does the error say that Python tried to do with your collection?
    - What do the brackets on line {line} ask Python to do?
    - Just above line {line}, run `print([7, 8](0))`. What does the error say that the round brackets tried to do, and which other brackets do you know?
  examples:
    tests: {"first([7, 8])": 7}
    line: 2
    has: |
      def first(items):
          return items(0)
    near: {"items(0)": "items[-1]"}

- id: name-has-two-meanings
  practice: return-values
  subject: python
  grades: 9-12
  title: A name can be a variable and a function at once
  belief: a built-in function still works after its name has been given to a variable
  sound: A name has one meaning at a time, so a variable hides the built-in function of that name.
  reteach: Store a number under the name of a built-in function, and then try to call it.
  hints:
    - What kind of value does the error say was being called?
    - What does the name that is called on line {line} stand for at that moment?
    - Just above line {line}, run `print(type(7))`, and then `type = 5; print(type(7))`. Why does the same call fail the second time, and which of your own names has had the same treatment?
  examples:
    tests: {"biggest([1, 4])": 4}
    line: 3
    has: |
      def biggest(items):
          max = 0
          return max(items)
    near: {"max(items)": "max"}
