- id: index-starts-at-one
  practice: indexing
  subject: python
  grades: 9-12
  title: Positions start at 1
  belief: the first item of a sequence is at position 1
  sound: Positions start at 0, so the last one is one less than the length.
  reteach: Write a word on squared paper and number the squares by their distance from the start.
  hints:
    - Which item do you want line {line} to pick in the failing example?
    - Which item does line {line} really pick?
    - Run `print("pqr"[1])`. Which letter appears, and so which number does the first letter have?
  examples:
    tests: {"initial('ada')": "a", "initial('bo')": "b"}
    line: 2
    has: |
      def initial(name):
          return name[1]
    near: {"name[1]": "name[0] + name[1]"}

- id: slice-includes-stop
  practice: slicing
  subject: python
  grades: 9-12
  title: A slice includes its stop position
  belief: a slice includes the item at its stop position
  sound: A slice stops just before its stop position.
  reteach: Number the gaps between the letters of a word, and cut at two of them.
  hints:
    - How does the length of your result compare with the expected one?
    - For the failing example, which items does the slice on line {line} really hold?
    - Run `print("012345"[2:4])`. Each digit there is its own position. Which digit did you expect that is not there?
  examples:
    tests: {"part('planet', 1, 3)": "lan"}
    line: 2
    has: |
      def part(word, first, last):
          return word[first:last]
    near: {"first:last": "last:first"}

- id: index-starts-at-minus-one
  practice: indexing
  subject: python
  grades: 9-12
  title: Positions start at -1
  belief: the first item of a sequence is at position -1
  sound: The first item is at position 0; position -1 is the last.
  reteach: Write both the forward and the backward position under each letter of a word.
  hints:
    - Which item do you want line {line} to begin with?
    - Which item does it really begin with in the failing example?
    - Run `print("pqr"[-1])`. Which letter appears, and from which end did Python count?
  examples:
    tests: {"ends('abcd')": "ad"}
    line: 2
    has: |
      def ends(word):
          return word[-1] + word[len(word) - 2]
    near: {"len(word) - 2": "-1"}
