title: Reading a file
order: 21
misconception: line-has-no-newline
explanation: |
  `with open(name) as file:` opens a file for the indented lines below it, and `for line in file:` reads it one line at a time.
  `file.readline()` gives the next line, `file.readlines()` a list of the remaining lines, and `file.read()` all the remaining text.
  Each line keeps the newline character at its end, so a line that looks like `cat` is really `"cat\n"`. `line.strip()` gives the text without it.
  `"a,b".split(",")` cuts text at its commas, giving `["a", "b"]`.
  An open file remembers how far it has been read, so a second reading finds nothing left.
