- id: separate-ifs-exclude
  subject: python
  grades: 9-12
  title: Separate ifs exclude one another
  belief: once one `if` has matched, the separate `if`s after it are skipped
  sound: Each separate if is tested, whatever happened in the one before.
  reteach: Give a value that meets two conditions, and have learners tick every line that runs.
  hints:
    - How many of your conditions are true for the failing example?
    - For that example, does Python still reach line {line} after an earlier condition has matched?
    - What does the block at line {line} do to the work of the block before it?

- id: or-shares-comparison
  subject: python
  grades: 9-12
  title: One comparison covers both sides of or
  belief: one comparison is shared by the values on both sides of `or` or `and`
  sound: Each side of or is a condition of its own, and a bare value is true unless it is zero or empty.
  reteach: Have learners bracket the two sides of the condition and evaluate each one alone.
  hints:
    - For which inputs do you want the condition on line {line} to be false?
    - Into which separate parts does Python split the condition on line {line}?
    - Taken alone, is each part of line {line} true or false for the failing example?
