- id: range-includes-stop
  subject: python
  grades: 9-12
  title: Range includes its stop value
  belief: "`range` includes its stop value"
  sound: A range stops just before its stop value.
  reteach: Have learners predict and then print the numbers in three short ranges, and mark each stop value as a fence that is never reached.
  hints:
    - Which is the last number that the problem needs you to use?
    - For the smallest failing example, which numbers does the range on line {line} really produce?
    - If you print each number of that range, is the last one the number that you expected?
