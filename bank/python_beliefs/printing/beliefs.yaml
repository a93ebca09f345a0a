- id: comma-adds-no-space
  practice: printing
  subject: python
  grades: 9-12
  title: A comma in print adds no space
  belief: '`print` puts nothing between values that are separated by commas'
  sound: '`print` puts one space between its values, unless `sep` gives it something else to put there.'
  reteach: Have learners write the output of print("a", "b") and print("a ", "b") on squared paper, one character to a square, and then run both.
  hints:
    - Where exactly does your output differ from the expected output, counting the spaces?
    - Which of the spaces printed by line {line} did you type, and where did the others come from?
    - Run `print("sun", "flower")`. What appears between the two words, and did you type it?
  examples:
    tests:
      - {stdin: "Ada", stdout: "Hello Ada!"}
      - {stdin: "Bo", stdout: "Hello Bo!"}
    line: 2
    has: |
      name = input()
      print("Hello ", name, "!")
    near: {"\"Hello \", name, \"!\"": "\"Hello\", name"}

- id: plus-adds-a-space
  practice: printing
  subject: python
  grades: 9-12
  title: Plus puts a space between words
  belief: '`+` puts a space between the pieces of text that it joins'
  sound: '`+` joins text exactly as it is, so the only spaces are those inside the pieces.'
  reteach: Print the same two words with a comma and with a plus between them, and have learners count the characters in each result.
  hints:
    - Where exactly does your output differ from the expected output, counting the spaces?
    - On line {line}, which character ends one piece of text, and which begins the next?
    - Run `print("sun" + "flower")`. How many words do you see?
  examples:
    tests:
      - {stdin: "Ada", stdout: "Hello Ada"}
      - {stdin: "Bo", stdout: "Hello Bo"}
    line: 2
    has: |
      name = input()
      print("Hello" + name)
    near: {"\"Hello\"": "\"Hallo \""}

- id: print-stays-on-the-line
  practice: printing
  subject: python
  grades: 9-12
  title: Print stays on the same line
  belief: the next `print` carries on along the same line
  sound: Each `print` finishes with a line break, unless `end` gives it something else to finish with.
  reteach: Have learners predict how many lines three short prints make, and point to where the next character would appear after each.
  hints:
    - How many lines should the output have, and how many does yours have?
    - Once line {line} has run, where on the screen will the next character appear?
    - Run `print("tick"); print("tock")`. How many lines appear?
  examples:
    tests:
      - {stdin: "Ada", stdout: "Winner: Ada"}
      - {stdin: "Bo", stdout: "Winner: Bo"}
    line: 2
    has: |
      name = input()
      print("Winner: ")
      print(name)
    near: {"\"Winner: \"": "\"Loser: \""}
