title: The function machine
sentence: My students think that doubling the input of a rule always doubles the output.
misconception: doubling-input-doubles-output
standard: 8.F.A.1
picture: A machine that multiplies and then adds. Below it, a bar of blocks for the output lies above a bar for the first output and a dashed copy.
height: 306
controls:
  feed: {label: Input, range: [0, 12, 1], start: 4}
  times: {label: Multiply by, range: [1, 6, 1], start: 2}
  add: {label: Then add, range: [0, 10, 1], start: 3}
predict:
  ask: A machine multiplies by {times}, then adds {add}. You put in 4, then {feed}. How big is the second output?
  at: {feed: 8, times: 2, add: 3}
  options:
    - {say: Less than double the first, when: "shown('output') < 2 * shown('first')"}
    - {say: Exactly double the first, when: "shown('output') == 2 * shown('first')"}
    - {say: More than double the first, when: "shown('output') > 2 * shown('first')"}
  do: With the rule “multiply by {times}, then add {add}”, drag the input to {feed}.
  why: Compare the two bars. Which part of the output grows with the input, and which part does not?
challenges:
  - {ask: Make the machine give an output of 25., goal: feed * times + add == 25}
  - {ask: Put in 8. Find a rule that makes the output exactly double the output for 4., goal: feed == 8 and add == 0}
  - {ask: Find the rule that turns 4 into 17 and 7 into 26., goal: 4 * times + add == 17 and 7 * times + add == 26}
probe:
  belief: feed != 8 or shown('output') == 2 * shown('first')
  invariants:
    - {exact: shown('output') - add, equals: times * feed}
    - {exact: shown('first') - add, equals: times * 4}
    - {exact: width('output') / width('first'), equals: shown('output') / shown('first'), when: feed + add > 0}
    - {exact: width('copy'), equals: width('first'), when: feed > 4}
    - {exact: count('input'), equals: feed}
matching:
  needs: ['machine|\binputs?\b|\boutputs?\b|\bfunctions?\b|\brule\b|\d ?[xn] ?(?:\+|plus)|mx ?\+|proportional|doubl\w+ [xn]\b|in(?: and |[/-])out', '^(?!.*(?:python|\breturn|\bprint|\bdef\b|quadratic|parabola|exponential|\bsine\b|\btrig))']
  numbers:
    - '{times} ?[xn] ?(?:\+|plus) ?{add}'
    - '(?:multipl\w+ (?:it )?by|times(?: by)?|×) ?{times},? (?:and |then |and then )?(?:adds?|adding|plus|\+) ?{add}'
  phrasings:
    - function machine
    - inputs and outputs of a rule
    - input-output tables
    - A two-step number machine that multiplies by 3 and then adds 2
    - For y = 2x + 3 they think doubling x doubles y
    - Students say that if 4 gives 11 in the machine then 8 must give 22
    - Kids treat every linear function as proportional
    - Introduce a function as a rule that gives one output for each input
    - Why is 3x + 5 not a proportional relationship?
    - They find the output for 10 by doubling the output for 5
    - My class forgets that the constant in a rule is only added once
    - What happens to the output when you double the input?
    - Guess my rule with an in and out machine
    - evaluating a linear function for different inputs
    - Twice as much goes into the function, so twice as much comes out
