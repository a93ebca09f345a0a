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

numbers-are-rows-of-digits:
  tests: {"width(305)": 3}
  line: 2
  has: |
    def width(n):
        return len(n)
  near: {"len(n)": "len(str(n)) - 1"}

strings-have-list-methods:
  tests: {"shout('hi')": "hi!"}
  line: 2
  has: |
    def shout(word):
        word.append('!')
        return word
  near: {"word.append('!')": "word += '?'"}

join-belongs-to-the-list:
  tests: {"line(['a', 'b'])": "a-b"}
  line: 2
  has: |
    def line(words):
        return words.join('-')
  near: {"words.join('-')": "''.join(words)"}

comma-joins-text:
  tests: {"greet('Al')": "Hi Al"}
  line: 2
  has: |
    def greet(name):
        return 'Hi', name
  near: {"'Hi', name": "'Hi' + name"}
