- id: or-shares-comparison
  practice: logic
  subject: python
  grades: 9-12
  title: One comparison covers both sides of or
  belief: one comparison is shared by the values on both sides of `or` or `and`
  sound: Each side of or is a condition of its own, and a bare value is true unless it is zero or empty.
  reteach: Have learners bracket the two sides of the condition and evaluate each one alone.
  hints:
    - For which inputs do you want the condition on line {line} to be false?
    - Into which separate parts does Python split the condition on line {line}?
    - Run `print(5 == 8 or 9)`. You might expect False. What appears, and was the 9 ever compared with the 5?
  examples:
    tests: {"weekend('mon')": false, "weekend('sun')": true}
    line: 2
    has: |
      def weekend(day):
          return day == "sat" or "sun"
    near: {"or \"sun\"": "or day == \"son\""}

- id: and-or-as-in-speech
  practice: logic
  subject: python
  grades: 9-12
  title: And and or work as in speech
  belief: '`and` and `or` can stand in for each other, as they do in everyday speech'
  sound: With and, every part must be true of the same value; with or, one true part is enough.
  reteach: Fill in a truth table for one value at a time, and compare it with the sentence that was meant.
  hints:
    - For which values do you want the condition on line {line} to be true?
    - For the failing example, is each part of line {line} true or false?
    - Run your program with a print just above line {line} that shows each part of the condition, and then the whole of it. When the parts disagree, what does the whole come to, and is that what you meant?
  examples:
    tests: {"weekday('sat')": false, "weekday('mon')": true}
    line: 2
    has: |
      def weekday(day):
          return day != "sat" or day != "sun"
    near: {"\"sat\" or": "\"set\" and"}

- id: logic-reads-left-to-right
  practice: logic
  subject: python
  grades: 9-12
  title: And and or are read from left to right
  belief: a condition that mixes `or` with `and` is worked out from left to right
  sound: Python groups and before or, as it multiplies before it adds.
  reteach: Have learners bracket a mixed condition both ways, and find a value on which they differ.
  hints:
    - Which requirement on line {line} has to hold in every case?
    - For the failing example, is each part of line {line} true or false?
    - Run `print(True or False and False)`. Read from left to right, it would come to False. What appears, and so which pair did Python work out first?
  examples:
    tests: {"enters(True, False, False)": false, "enters(False, True, True)": true, "enters(True, False, True)": true}
    line: 2
    has: |
      def enters(member, guest, paid):
          return member or guest and paid
    near: {"and paid": "and not paid"}

- id: is-compares-values
  practice: logic
  subject: python
  grades: 9-12
  title: Is compares values
  belief: '`is` asks whether two values are equal'
  sound: The operator is asks whether two names refer to the very same object.
  reteach: Make two equal lists, and compare them in both ways.
  hints:
    - For the failing example, is the comparison on line {line} true or false?
    - Are the two sides of line {line} one object, or two that look alike?
    - Run `q = [7]; z = [7]; print(q is z)`. The two lists look alike, so what question did Python answer?
  examples:
    tests: {"alike([1], [1])": true}
    line: 2
    has: |
      def alike(a, b):
          return a is b
    near: {"is b": "is None"}

- id: equals-looks-inside
  practice: logic
  subject: python
  grades: 9-12
  title: Equality looks inside a list
  belief: comparing a value with a list checks it against each item
  sound: '`==` compares a value with the list as a whole; `in` looks among its items.'
  reteach: Compare a number with a list that holds it, and then ask whether it is in the list.
  hints:
    - For which values should your condition be true?
    - What kind of thing is on each side of the comparison on line {line}?
    - Run `print(7 == [7, 8])`. The list does hold a 7, so what was the 7 really compared with?
  examples:
    tests: {"weekend('sat')": true, "weekend('mon')": false}
    line: 2
    has: |
      def weekend(day):
          return day == ['sat', 'sun']
    near: {"== ['sat', 'sun']": "in ['fri', 'sun']"}

- id: guard-works-from-either-side
  practice: logic
  subject: python
  grades: 9-12
  title: A guard protects from either side
  belief: a safety check protects the rest of a condition wherever in it the check comes
  sound: '`and` and `or` work from left to right, so a check protects only what follows it.'
  reteach: Step through a guarded look-up on an empty list, in both orders.
  hints:
    - Which input makes your condition fail with an error?
    - Which part of the condition on line {line} does Python work out first?
    - Just above line {line}, run `print([][5] and False)`. The False alone would settle the answer. Does Python get as far as it, and which side did it try first?
  examples:
    tests: {"starts_big([])": false, "starts_big([9])": true}
    line: 2
    has: |
      def starts_big(items):
          return items[0] > 5 and len(items) > 0
    near: {"> 0": ">= 0"}

- id: and-gives-both-values
  practice: logic
  subject: python
  grades: 9-12
  title: And gives back both values
  belief: '`and` between two values gives back both of them'
  sound: '`and` gives just one of its two values; a tuple holds both.'
  reteach: Print two numbers joined by and, and then the same two as a pair.
  hints:
    - How many values did the test expect, and how many did it get?
    - What single value does the expression on line {line} come to?
    - Run `print(3 and 8)`. How many numbers went in, and how many came out?
  examples:
    tests: {"str(ends([1, 2, 3]))": "(1, 3)"}
    line: 2
    has: |
      def ends(items):
          return items[0] and items[-1]
    near: {" and items[-1]": ", items[1]"}

- id: type-equals-name-or-value
  practice: types
  subject: python
  grades: 9-12
  title: A type equals its name or its values
  belief: a type is equal to its name in quotes, or to a value of that type
  sound: A type is a thing of its own, equal neither to text that spells it nor to one of its values.
  reteach: Print a value, its type and the name of the type, and compare each pair.
  hints:
    - Is your condition ever true?
    - What kind of thing is on each side of the comparison on line {line}?
    - Run `print(type(7), type(7) == "int", type(7) == 7)`. What does the type look like, and is it equal to either the text or the number?
  examples:
    tests: {"whole(3)": true, "whole(0.5)": false}
    line: 2
    has: |
      def whole(n):
          return type(n) == 'int'
    near: {"'int'": "str"}

- id: find-says-yes-or-no
  practice: logic
  subject: python
  grades: 9-12
  title: Find answers yes or no
  belief: '`find` answers true or false'
  sound: '`find` gives a position, which is 0 at the very start and -1 when there is no match.'
  reteach: Tabulate what find gives for a match at the start, a later match and no match.
  hints:
    - Which inputs take the wrong branch?
    - What value does the search on line {line} give when there is no match?
    - Run `print("pq".find("p"), "pq".find("z"))`. Only zero counts as false in a condition. Which search found its letter, and which would count as true?
  examples:
    tests: {"has_a('ab')": true, "has_a('b')": false}
    line: 2
    has: |
      def has_a(word):
          if word.find('a'):
              return True
          return False
    near: {"find('a')": "find('a') > 0"}

- id: quoted-truth-is-boolean
  practice: types
  subject: python
  grades: 9-12
  title: Quoted truth values are Booleans
  belief: '`True` or `False` in quotes is still a truth value'
  sound: In quotes they are only text, and any text that is not empty counts as true.
  reteach: Ask for the type of each, and then use each as a condition.
  hints:
    - How does the value that the test expected differ from the one that it got?
    - What kind of value is written on line {line}?
    - Run `print(type("False"))`. Which type does Python name, and is that the type of a truth value?
  examples:
    tests: {"big(9)": true, "big(1)": false}
    line: 3
    has: |
      def big(n):
          if n > 5:
              return 'True'
          return False
    near: {"'True'": "None"}
