digits-in-text-are-numbers:
  tests: {"add('12', '3')": 15, "add('1', '1')": 2}
  line: 2
  has: |
    def add(a, b):
        return a + b
  near: {"a + b": "int(a) - int(b)"}

string-methods-mutate:
  tests: {"shout('hi')": "HI!"}
  line: 2
  has: |
    def shout(word):
        word.upper()
        return word + "!"
  near: {"word.upper()": "word = word.lower()"}

plus-joins-numbers-to-text:
  tests: {"room(4)": "Room 4"}
  line: 2
  has: |
    def room(n):
        return "Room " + n
  near: {"+ n": "+ str(n + 1)"}

strings-change-by-position:
  tests: {"mask('cat')": "*at"}
  line: 2
  has: |
    def mask(word):
        word[0] = "*"
        return word
  near: {"word[0] = \"*\"": "word = \"*\" + word"}
