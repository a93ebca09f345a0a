index-starts-at-one:
  tests: {"initial('ada')": "a", "initial('bo')": "b"}
  line: 2
  has: |
    def initial(name):
        return name[1]
  near: {"name[1]": "name[0] + name[1]"}

slice-includes-stop:
  tests: {"part('planet', 1, 3)": "lan"}
  line: 2
  has: |
    def part(word, first, last):
        return word[first:last]
  near: {"first:last": "last:first"}

index-starts-at-minus-one:
  tests: {"ends('abcd')": "ad"}
  line: 2
  has: |
    def ends(word):
        return word[-1] + word[len(word) - 2]
  near: {"len(word) - 2": "-1"}
