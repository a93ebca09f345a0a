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

- id: while-ends-by-itself
  subject: python
  grades: 9-12
  title: A while loop ends by itself
  belief: a `while` loop ends even though nothing inside it changes its condition
  sound: A while loop goes round again and again until its own body makes the condition false.
  reteach: Tabulate the condition's variables for three turns, and ask what is different each time.
  hints:
    - How many times do you expect the block under line {line} to run?
    - What has to become true for the loop on line {line} to end?
    - From one turn to the next, what happens to the values that line {line} tests?

- id: while-watches-constantly
  subject: python
  grades: 9-12
  title: A while loop stops the moment its condition fails
  belief: a `while` loop stops at the very moment that its condition becomes false
  sound: The condition is tested only between turns, so a turn that has begun runs to its end.
  reteach: Trace the last turn of a loop line by line, marking when the condition is looked at.
  hints:
    - What happens during the last turn of your loop in the failing example?
    - At which moments does Python test the condition on line {line}?
    - Which lines still run after the condition on line {line} has stopped being true?

- id: loop-variable-steers
  subject: python
  grades: 9-12
  title: Changing the loop variable steers the loop
  belief: changing the variable of a `for` loop affects which value comes next
  sound: A for loop takes its next value from the sequence, whatever was done to the variable.
  reteach: Print the loop variable at the top of each turn, while adding to it at the bottom.
  hints:
    - Which values do you expect your loop to visit?
    - What does the loop's variable hold at the start of the turn after line {line} runs?
    - Where does your loop get each new value from?

- id: for-gives-positions
  subject: python
  grades: 9-12
  title: A for loop gives positions
  belief: a `for` loop over a sequence gives the positions of its items
  sound: A for loop over a sequence gives the items themselves.
  reteach: Loop over a list of large numbers, and predict what the loop variable prints.
  hints:
    - What do you expect the loop's variable to hold on the first turn?
    - For the failing example, which values does the loop on line {line} really give?
    - Inside the loop on line {line}, is its variable used as an item or as a place?

- id: for-counts-to-a-number
  subject: python
  grades: 9-12
  title: A for loop counts up to a number
  belief: a `for` loop that is given a number counts up to it
  sound: A for loop needs something that holds items, and a single number holds none.
  reteach: Ask what the first item of the number 5 is, and then of a range.
  hints:
    - Which values do you want your loop to visit?
    - What kind of value is the loop on line {line} given to work through?
    - What are the items of the value at the end of line {line}?

- id: loop-runs-on-empty
  subject: python
  grades: 9-12
  title: A loop runs even when there are no items
  belief: the body of a loop still runs when there are no items to loop over
  sound: A loop over an empty sequence has no turns, so nothing inside it is reached.
  reteach: Put a print inside a loop, and run it on lists of two, one and no items.
  hints:
    - What is special about the input in the failing example?
    - How many turns does your loop take for that input?
    - Does Python ever reach line {line} for the input that it is meant to catch?

- id: removing-while-looping-is-safe
  subject: python
  grades: 9-12
  title: Removing items does not disturb a loop
  belief: a loop still visits every item properly while items are being removed
  sound: Removing an item moves the later ones along, while the loop's count carries on.
  reteach: Walk a finger along a row of cards while a partner removes some and closes the gaps.
  hints:
    - Which items does your loop really look at in the failing example?
    - What happens to the later items when line {line} runs?
    - After line {line} has run, which place does the loop look at next, and what is there now?

- id: range-starts-at-one
  subject: python
  grades: 9-12
  title: Range starts at 1
  belief: '`range(n)` counts from 1 up to and including `n`'
  sound: With one argument, a range starts at 0 and stops just before that value.
  reteach: Have learners predict and then print the numbers in a range of 3.
  hints:
    - Which are the first and last numbers that the problem needs?
    - For the smallest failing example, which numbers does the range on line {line} really produce?
    - What does your loop's variable hold on the very first turn?

- id: loop-variable-is-private
  subject: python
  grades: 9-12
  title: A loop's variable belongs to the loop
  belief: a loop's variable is separate from a variable of the same name outside the loop
  sound: A for loop assigns to an ordinary variable, which keeps the last item afterwards.
  reteach: Print a variable before and after a loop that uses the same name.
  hints:
    - Which variable does not hold what you expect?
    - What does the variable named on line {line} hold before the loop, and after it?
    - How many different jobs does the name on line {line} have in your function?

- id: while-means-until
  subject: python
  grades: 9-12
  title: While means until
  belief: the condition of a `while` loop says when to stop
  sound: The condition says when to keep going; the loop stops once it is false.
  reteach: Read the heading aloud with the words as long as, and test it on the starting values.
  hints:
    - How many times does your loop run for the failing test?
    - Is the condition on line {line} true or false when the loop is first reached?
    - What does the loop do when its condition is true?

- id: break-skips-one-turn
  subject: python
  grades: 9-12
  title: Break skips one turn
  belief: '`break` skips only the current turn of a loop'
  sound: '`break` ends the whole loop; `continue` moves on to the next turn.'
  reteach: Run one loop with each of the two words, and list the items that it reaches.
  hints:
    - Which items does your loop actually reach?
    - Which line runs straight after line {line}?
    - What becomes of the items that the loop has not reached yet?

- id: flag-remembers-every-turn
  subject: python
  grades: 9-12
  title: A flag remembers every turn
  belief: a flag that is set afresh on every turn still reflects the earlier turns
  sound: Each assignment replaces the last, so such a flag describes only the final item.
  reteach: Trace the flag in a table, for a list whose deciding item comes first.
  hints:
    - Which item of the failing test should decide the answer?
    - What happens to the earlier value of your flag when line {line} runs?
    - Once the answer is settled, should a later item be able to undo it?

- id: range-finds-its-direction
  subject: python
  grades: 9-12
  title: A range finds its own direction
  belief: '`range` counts down by itself when it starts above its stop value'
  sound: '`range` counts down only with a negative step; otherwise such a range is empty.'
  reteach: List a range from a larger number to a smaller, with and without a negative step.
  hints:
    - How many turns does your loop take?
    - Which numbers does the range on line {line} really hold?
    - What decides the direction in which a range counts?
