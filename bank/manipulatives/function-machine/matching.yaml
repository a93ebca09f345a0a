numbers:
  - '{times} ?[xn] ?(?:\+|plus) ?{add}'
  - '(?:multipl\w+ (?:it )?by|times(?: by)?|×) ?{times},? (?:and |then |and then )?(?:adds?|adding|plus|\+) ?{add}'
topics:
  - function machine
  - inputs and outputs of a rule
  - input-output tables
  - A two-step number machine that multiplies by 3 and then adds 2
  - Why is 3x + 5 not a proportional relationship?
  - What happens to the output when you double the input?
  - number machines
  - proportional versus non-proportional linear relationships
phrasings:
  - For y = 2x + 3 they think doubling x doubles y
  - Students say that if 4 gives 11 in the machine then 8 must give 22
  - Kids treat every linear function as proportional
  - They find the output for 10 by doubling the output for 5
  - My class forgets that the constant in a rule is only added once
  - Twice as much goes into the function, so twice as much comes out
  - A gym charges $10 to join and $5 a visit, and they say twice the visits cost twice as much
  - A plumber has a call-out fee plus an hourly rate, and they double the bill for double the hours
  - f(2) = 7, so Nia says f(4) = 14
  - They think y = mx + b is direct proportion even when b is not zero
  - They call every straight-line graph proportional, even one that misses the origin
  - With a fixed starting amount, three times the input is not three times the output
  - For the rule 5n + 2 they get the 20th value by doubling the 10th
  - A taxi costs 4 to get in and 2 a mile, so they double the 5 mile fare for 10 miles
  - Pattern 3 takes 10 matchsticks, so pattern 6 takes 20, they say
  - They assume f(2x) = 2f(x) for any rule
