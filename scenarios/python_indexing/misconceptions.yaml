- id: slice-stop-is-a-length
  subject: python
  grades: 9-12
  title: The second number of a slice is a length
  belief: the second number of a slice says how many items it takes
  sound: The second number is the index to stop before. It equals the length only when the slice starts at 0.
  reteach: Have learners predict and then print "planet"[0:4], "planet"[2:4] and "planet"[4:4], and say what the 4 does in all three.
  hints:
    - Which are the first and last items that the problem needs?
    - For the smallest failing example, which items does the slice on line {line} really take?
    - Does the second number of that slice say how many items there are, or where they stop?
