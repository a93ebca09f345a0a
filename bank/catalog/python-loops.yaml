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

- id: accumulator-reset-in-loop
  subject: python
  grades: 9-12
  title: A starting value inside a loop is set only once
  belief: a variable given its starting value inside a loop keeps its running value
  sound: Every line in a loop runs on every turn, so a starting value there wipes out the turns before.
  reteach: Trace a running total in a table for three turns, with its first assignment inside the loop.
  hints:
    - Which of the items seem to count towards your result?
    - How many times does line {line} run for the failing example?
    - On the second turn, what does the variable hold just before line {line}, and just after it?

- id: return-in-loop-continues
  subject: python
  grades: 9-12
  title: A loop carries on after a return
  belief: a loop carries on to its next turn after a `return`
  sound: A return ends the whole function at once, with any loop that it is in.
  reteach: Have learners search a row of face-down cards, and ask when they can first be sure that a card is absent.
  hints:
    - How many items does your function look at in the failing example?
    - What happens to the remaining turns of the loop when line {line} runs?
    - When line {line} first runs, has your function seen enough to be sure of its answer?

- id: if-repeats
  subject: python
  grades: 9-12
  title: An if repeats
  belief: an `if` repeats for as long as its condition holds
  sound: An if tests its condition once, and runs its block at most once.
  reteach: Trace an if and a while with the same condition and body side by side.
  hints:
    - On paper, how many steps does the failing example take?
    - How many times does the block under line {line} run for that example?
    - When that block has finished, is the condition on line {line} true or false, and where does Python go next?

- id: loop-variable-writes-back
  subject: python
  grades: 9-12
  title: The loop variable is the item's place
  belief: assigning to a loop's variable changes the item in the collection
  sound: The loop variable is only a name for the item; giving it a new value leaves the collection alone.
  reteach: Draw the list and the loop variable as separate boxes, and move only the arrow that the assignment moves.
  hints:
    - What does your collection hold before the loop, and after it?
    - What exactly gets a new value on line {line}?
    - What becomes of the value from line {line} when the next turn begins?
