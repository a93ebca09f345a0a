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
  ask: A machine multiplies by {times}, then adds {add}. Work out its output for 4. Now predict its output for {feed}.
  at: {feed: 8, times: 2, add: 3}
  number: shown('output')
  options:
    - {say: Less than double the first, when: "shown('output') < 2 * shown('first')"}
    - {say: Exactly double the first, when: "shown('output') == 2 * shown('first')"}
    - {say: More than double the first, when: "shown('output') > 2 * shown('first')"}
  do: With the rule “multiply by {times}, then add {add}”, drag the input to {feed}.
  why: Compare the two bars. Which part of the output grows with the input, and which part does not?
  because: Only the multiplied part grows with the input. The machine adds {add} just once, whatever you put in. Doubling the whole first output would count that {add} twice. Doubling the input doubles the output only when nothing is added.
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
