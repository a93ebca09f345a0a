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
  needs:
    - 'machine|\binputs?\b|\boutputs?\b|\bfunctions?\b|\brule\b|\d ?[xn] ?(?:\+|plus)|mx ?\+|proportional|doubl\w+ [xn]\b|in(?: and |[/-])out|\bf\(|\b(?:in|into)\b.*\bout\b|(?:plus|fee|\+).*(?:twice|doubl)|operations|(?:fixed|flat|starting|joining) (?:fee|charge|cost|amount)|\by ?= ?\d|times \d.*\badd|\blinear\b|doubl.*(?:cost|pay|price|fare|bill)|(?:cost|pay|price|fare|bill).*doubl'
    - '^(?!.*(?:python|\breturn|\bprint|\bdef\b|quadratic|parabola|exponential|\bsine\b|\btrig|inverse|composit|domain|(?:chain|product|quotient|power|hand|cosine) rule))'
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
    - A box where a number goes in, gets multiplied, has something added, and comes out
    - The rule is × 3 then + 1, and Sam put in 5 and got 18
    - A gym charges $10 to join and $5 a visit, and they say twice the visits cost twice as much
    - A plumber has a call-out fee plus an hourly rate, and they double the bill for double the hours
    - f(2) = 7, so Nia says f(4) = 14
    - Let them choose an input and follow it through two steps to the output
    - a gentle first look at functions for beginners in algebra
    - number machines
    - They do the two operations of the machine in the wrong order
    - They think y = mx + b is direct proportion even when b is not zero
    - what's my rule? with a table of ins and outs
    - With a fixed starting amount, three times the input is not three times the output
    - For the rule 5n + 2 they get the 20th value by doubling the 10th
    - proportional versus non-proportional linear relationships
    - what is a function
    - A taxi costs 4 to get in and 2 a mile, so they double the 5 mile fare for 10 miles
    - Pattern 3 takes 10 matchsticks, so pattern 6 takes 20, they say
    - Put in 3 and out comes 8, so put in 6 and out comes 16
    - They scale up a row of the table and forget that the add-on doesn't scale
    - Two pizzas with delivery cost 23, so four must cost 46
    - a mystery box that turns one number into another
    - Could they feed numbers to a robot and work out what it does to them?
    - A phone plan with a monthly charge plus a price per gigabyte is not proportional
    - They assume f(2x) = 2f(x) for any rule
    - mapping diagrams and flow charts for times then add
    - Ten times the x must give ten times the y, even with a plus 4 on the end
    - The fair charges for entry and then per ride, and by doubling the total they pay to get in twice
    - Skating costs six to hire the boots and two an hour. They got three hours right and then doubled the answer for six hours, so the boots were counted again.
