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

- id: after-if-means-else
  subject: python
  grades: 9-12
  title: The line after an if is its else
  belief: the line after an `if` block runs only when the condition was false
  sound: The line after an `if` block runs either way, unless it is under an `else`.
  reteach: Trace both outcomes of the condition on a flowchart, and see where the paths meet.
  hints:
    - Which lines run when your condition is true?
    - 'When does line {line} run: sometimes, or always?'
    - What would tell Python that a line is only for the other case?

- id: equals-looks-inside
  subject: python
  grades: 9-12
  title: Equality looks inside a list
  belief: comparing a value with a list checks it against each item
  sound: '`==` compares a value with the list as a whole; `in` looks among its items.'
  reteach: Compare a number with a list that holds it, and then ask whether it is in the list.
  hints:
    - For which values should your condition be true?
    - What kind of thing is on each side of the comparison on line {line}?
    - Can a single value ever be the same thing as a whole collection?

- id: guard-works-from-either-side
  subject: python
  grades: 9-12
  title: A guard protects from either side
  belief: a safety check protects the rest of a condition wherever in it the check comes
  sound: '`and` and `or` work from left to right, so a check protects only what follows it.'
  reteach: Step through a guarded look-up on an empty list, in both orders.
  hints:
    - Which input makes your condition fail with an error?
    - Which part of the condition on line {line} does Python work out first?
    - Has your safety check had its turn by the time that the error happens?

- id: and-gives-both-values
  subject: python
  grades: 9-12
  title: And gives back both values
  belief: '`and` between two values gives back both of them'
  sound: '`and` gives just one of its two values; a tuple holds both.'
  reteach: Print two numbers joined by and, and then the same two as a pair.
  hints:
    - How many values did the test expect, and how many did it get?
    - What single value does the expression on line {line} come to?
    - Is the word between your values for collecting things, or for asking a question?

- id: type-equals-name-or-value
  subject: python
  grades: 9-12
  title: A type equals its name or its values
  belief: a type is equal to its name in quotes, or to a value of that type
  sound: A type is a thing of its own, equal neither to text that spells it nor to one of its values.
  reteach: Print a value, its type and the name of the type, and compare each pair.
  hints:
    - Is your condition ever true?
    - What kind of thing is on each side of the comparison on line {line}?
    - How do a value, its type and the word for that type differ?

- id: find-says-yes-or-no
  subject: python
  grades: 9-12
  title: Find answers yes or no
  belief: '`find` answers true or false'
  sound: '`find` gives a position, which is 0 at the very start and -1 when there is no match.'
  reteach: Tabulate what find gives for a match at the start, a later match and no match.
  hints:
    - Which inputs take the wrong branch?
    - What value does the search on line {line} give when there is no match?
    - Which numbers does a condition treat as true?

- id: quoted-truth-is-boolean
  subject: python
  grades: 9-12
  title: Quoted truth values are Booleans
  belief: '`True` or `False` in quotes is still a truth value'
  sound: In quotes they are only text, and any text that is not empty counts as true.
  reteach: Ask for the type of each, and then use each as a condition.
  hints:
    - How does the value that the test expected differ from the one that it got?
    - What kind of value is written on line {line}?
    - What do quotes do to whatever is between them?
