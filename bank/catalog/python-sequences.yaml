- id: index-starts-at-one
  subject: python
  grades: 9-12
  title: Positions start at 1
  belief: the first item of a sequence is at position 1
  sound: Positions start at 0, so the last one is one less than the length.
  reteach: Write a word on squared paper and number the squares by their distance from the start.
  hints:
    - Which item do you want line {line} to pick in the failing example?
    - Which item does line {line} really pick?
    - If you write the items out with Python's position under each, which number sits under the first?

- id: slice-includes-stop
  subject: python
  grades: 9-12
  title: A slice includes its stop position
  belief: a slice includes the item at its stop position
  sound: A slice stops just before its stop position.
  reteach: Number the gaps between the letters of a word, and cut at two of them.
  hints:
    - How does the length of your result compare with the expected one?
    - For the failing example, which items does the slice on line {line} really hold?
    - Which is the last item that you want from line {line}, and is it there?

- id: index-starts-at-minus-one
  subject: python
  grades: 9-12
  title: Positions start at -1
  belief: the first item of a sequence is at position -1
  sound: The first item is at position 0; position -1 is the last.
  reteach: Write both the forward and the backward position under each letter of a word.
  hints:
    - Which item do you want line {line} to begin with?
    - Which item does it really begin with in the failing example?
    - From which end does Python count a negative position?
