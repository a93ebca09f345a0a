- id: range-stop-is-a-count
  subject: python
  grades: 9-12
  title: The second argument of range is a count
  belief: the second argument of `range` says how many numbers it gives
  sound: The second argument is the value to stop before. It equals the count only when the range starts at 0 and steps by 1.
  reteach: Have learners predict and then print range(0, 4), range(2, 4) and range(4, 4), and say what the 4 does in all three.
  hints:
    - Which are the first and last numbers that the problem needs?
    - For the smallest failing example, which numbers does the range on line {line} really produce?
    - Does the second argument of that range say how many numbers there are, or where they stop?
