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

- id: and-or-as-in-speech
  subject: python
  grades: 9-12
  title: And and or work as in speech
  belief: '`and` and `or` can stand in for each other, as they do in everyday speech'
  sound: With and, every part must be true of the same value; with or, one true part is enough.
  reteach: Fill in a truth table for one value at a time, and compare it with the sentence that was meant.
  hints:
    - For which values do you want the condition on line {line} to be true?
    - For the failing example, is each part of line {line} true or false?
    - Can you find one value that makes the whole of line {line} true, and one that makes it false?

- id: logic-reads-left-to-right
  subject: python
  grades: 9-12
  title: And and or are read from left to right
  belief: a condition that mixes `or` with `and` is worked out from left to right
  sound: Python groups and before or, as it multiplies before it adds.
  reteach: Have learners bracket a mixed condition both ways, and find a value on which they differ.
  hints:
    - Which requirement on line {line} has to hold in every case?
    - For the failing example, is each part of line {line} true or false?
    - Which parts of line {line} does Python group together first?

- id: is-compares-values
  subject: python
  grades: 9-12
  title: Is compares values
  belief: '`is` asks whether two values are equal'
  sound: The operator is asks whether two names refer to the very same object.
  reteach: Make two equal lists, and compare them in both ways.
  hints:
    - For the failing example, is the comparison on line {line} true or false?
    - Are the two sides of line {line} one object, or two that look alike?
    - What question does line {line} really ask about its two sides?

- id: best-branch-wins
  subject: python
  grades: 9-12
  title: The best-fitting branch is chosen
  belief: an `if` with `elif`s chooses the branch that fits best
  sound: The first condition that is true wins, however well a later one fits.
  reteach: Send one value down a chain of overlapping conditions, and stop at the first that is true.
  hints:
    - How many of your conditions are true for the failing example?
    - Which branch really runs for that example?
    - Is there any input that gets as far as line {line} and passes its test?

- id: elif-is-always-tested
  subject: python
  grades: 9-12
  title: Every elif is tested
  belief: an `elif` is still tested after an earlier branch has run
  sound: Once one branch of a chain has run, the rest are skipped.
  reteach: Give a value that meets two conditions of a chain, and tick every line that runs.
  hints:
    - How many of your branches does the failing example need?
    - How many of them really run?
    - Does Python look at line {line} when the condition before it was true?
