- id: line-has-no-newline
  practice: files
  subject: python
  grades: 9-12
  title: A line from a file has no newline
  belief: a line read from a file holds only the characters that you can see
  sound: A line read from a file keeps the newline character at its end, until something such as `strip` removes it.
  reteach: Print the list of a three-line file's lines, and have learners predict the length of each line before measuring it.
  hints:
    - What do you expect one line of the file to hold, character by character?
    - How many characters are in each piece of text that line {line} reads, and how many can you see in the file?
    - Run `print(list(open("…")))` with the name of any text file in place of the dots. What is at the end of each item?
  examples:
    files: {"pets.txt": "cat\ndog\nfish\n"}
    tests:
      - {stdin: "dog", stdout: "Found"}
      - {stdin: "cat", stdout: "Found"}
    line: 2
    has: |
      wanted = input()
      for line in open("pets.txt"):
          if line == wanted:
              print("Found")
    near: {"line ==": "line.strip() !="}

- id: file-reads-again
  practice: files
  subject: python
  grades: 9-12
  title: A file can be read twice
  belief: an open file starts again from the top each time that it is read
  sound: An open file remembers how far it has been read; at its end it gives nothing more until it is opened again or rewound.
  reteach: Move a bookmark down a printed file as the program reads it, and ask what lies below the bookmark at the second reading.
  hints:
    - Which part of your program behaves as if the file were empty?
    - How much of the file is still unread when line {line} runs?
    - Run `z = open("…"); print(list(z)); print(list(z))` with the name of any text file in place of the dots. How do the two lists differ?
  examples:
    files: {"pets.txt": "cat\ndog\nfish\n"}
    tests:
      - {stdin: "pets.txt", stdout: "3\ncat\ndog\nfish"}
    line: 3
    has: |
      file = open(input())
      print(len(file.readlines()))
      for line in file:
          print(line.strip())
    near: {"len(file.readlines())": "2"}

- id: open-gives-the-text
  practice: files
  subject: python
  grades: 9-12
  title: Open gives the text
  belief: '`open` gives the text that is in the file'
  sound: '`open` gives a file object; the text comes from reading that object, or from looping over it.'
  reteach: Print what open gives, and then what its read method gives, and ask each for its type.
  hints:
    - What kind of value does your output or the error describe?
    - What does line {line} expect to be working on, and which line has read that from the file?
    - Run `print(open("…"))` with the name of any text file in place of the dots. Can you see any of the words in the file?
  examples:
    files: {"pets.txt": "cat\ndog\nfish\n"}
    tests:
      - {stdin: "pets.txt", stdout: "CAT\nDOG\nFISH"}
    line: 2
    has: |
      text = open(input())
      print(text.upper())
    near: {"text.upper()": "text.read().lower()"}

- id: read-gives-lines
  practice: files
  subject: python
  grades: 9-12
  title: Read gives the lines
  belief: '`read` gives the lines of a file as separate items'
  sound: '`read` gives the whole file as one piece of text, whose items are single characters.'
  reteach: Loop over what read gives and over what readlines gives, and have learners count the turns of each loop.
  hints:
    - How many items does your program find, and how many lines does the file have?
    - What kind of value does line {line} get from the file, and what is one item of it?
    - Run `print(list("up\ngo"))`, whose text has two lines. How many items are there?
  examples:
    files: {"pets.txt": "cat\ndog\nfish\n"}
    tests:
      - {stdin: "pets.txt", stdout: "- cat\n- dog\n- fish"}
    line: 2
    has: |
      file = open(input())
      for line in file.read():
          print("-", line)
    near: {"file.read()": "file.read().splitlines()[1:]"}
