title: Reading homework
prompt: |
  The first lines store the title of a `book`, and the `first` and `last` pages to read. Print one line.
  For `Heidi`, `12` and `19`, it is exactly:

  `Read Heidi (pages 12 to 19)`

  Give `print` the pieces with commas between them, and match every space.
starter: |
  book = input()
  first = int(input())
  last = int(input())
  # Your lines go here.
solution: |
  book = input()
  first = int(input())
  last = int(input())
  print("Read ", book, " (pages ", first, " to ", last, ")", sep="")
mistake: |
  book = input()
  first = int(input())
  last = int(input())
  print("Read ", book, " (pages ", first, " to ", last, ")")
values:
  book: {pick: ["Dracula", "Emma", "Kidnapped", "Black Beauty"]}
  first: {between: [1, 40]}
  last: {between: [41, 90]}
tests:
  - {stdin: "Heidi\n12\n19", stdout: "Read Heidi (pages 12 to 19)"}
  - {stdin: "Peter Pan\n5\n100", stdout: "Read Peter Pan (pages 5 to 100)", hidden: true}
  - {stdin: "$book\n$first\n$last", hidden: true, times: 3}
