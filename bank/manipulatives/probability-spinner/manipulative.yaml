title: Eight groups, one spinner
sentence: My students expect ten spins of a spinner to match the probability exactly.
misconception: few-trials-match-probability
standard: 7.SP.C.6
picture: A spinner with a winning sector and dots where spins landed. Eight bars show the share of spins that each group won, against a dashed line at the probability.
height: 332
controls:
  spins: {label: Spins for each group, values: [0, 4, 6, 8, 10, 12, 20, 30, 40, 50, 60, 100, 200, 500, 1000], start: 0, play: true}
  chance: {label: Chance of a win, values: [1/6, 1/5, 1/4, 1/3, 1/2, 2/3, 3/4], start: 1/2, show: fraction}
predict:
  ask: Eight groups each get {spins} spins, with a {chance} chance of a win. How many win exactly {chance} of their spins?
  at: {spins: 10, chance: 1/2}
  options:
    - {say: All of them, when: "shown('exact') == 8"}
    - {say: "Some of them, but not all", when: "0 < shown('exact') < 8"}
    - {say: None of them, when: "shown('exact') == 0"}
  do: With the chance of a win at {chance}, drag the number of spins to {spins}.
  why: Every group used the same spinner. Why can their results differ, and what happens to the bars with many more spins?
challenges:
  - {ask: Drag the edge of the sector to make a win three times as likely as a loss., goal: chance == 3 / 4}
  - {ask: "With a chance of 1/2, spin until every group’s share is from 45% to 55%.", goal: chance == 1 / 2 and spins == 1000}
  - {ask: Choose a spinner and a number of spins for which you expect 20 more losses than wins., goal: spins * (1 - 2 * chance) == 20}
probe:
  belief: spins == 0 or shown('exact') == 8
  invariants:
    - {exact: area('sector') / (area('sector') + area('rest')), equals: chance, within: 0.001}
    - {exact: shown('wins1'), equals: count('win'), when: spins <= 30}
    - {conserved: [count('win'), count('loss')], equals: "min(spins, 30)"}
    - {exact: spins * height('bar1') / height('column'), equals: shown('wins1')}
    - {exact: spins * height('bar8') / height('column'), equals: shown('wins8')}
    - {exact: (bottom('column') - y('chance')) / height('column'), equals: chance}
    - {bounded: shown('wins8'), between: [spins * chance - 2 * sqrt(spins), spins * chance + 2 * sqrt(spins)]}
    - {bounded: shown('spread'), between: [100 * chance - 5, 100 * chance + 1], when: spins == 1000}
matching:
  needs:
    - 'spinner|\bspins?\b|\bspun\b|probabilit|\bchances?\b|likel|\bcoins?\b|\btrials\b|relative frequenc|large numbers|\bheads\b|\btails\b|\btoss|\bdic?e\b|random|gambler|\bflip|\bodds\b|\bluck|\bwheel\b|\bin a row\b|50 - 50|50/50|long run'
    - '^(?!.*(?:2 dice|pair of dice|tree diagram|conditional|venn|python|replacement|(?:not|without) put))'
  numbers:
    - '{spins} (?:coin )?(?:spins|trials|flips|tosses|rolls|goes)'
    - '\b(?:spin|spun|flip|toss|roll)(?:s|ed|ped|ing|ning|ping)? (?:(?:an?|the|it|fair|coin|die|dice|spinner) ){0,3}{spins} times'
    - '(?:probability|chance)(?: of [a-z ]+)? (?:of|is) (?=0\.|\d+/){chance}'
    - '(?!1/2 (?:of )?(?:my|them|the class)){chance}(?<=/\d)'
  phrasings:
    - probability spinner
    - experimental versus theoretical probability
    - the law of large numbers
    - Students think 10 coin flips must give exactly 5 heads
    - If a quarter of the spinner is red, they expect exactly 5 reds in 20 spins
    - Kids say the spinner is unfair because their results did not match the probability
    - Relative frequency settles down as the number of trials grows
    - Why do we need lots of trials to estimate a probability?
    - They think ten spins tell you as much as a thousand
    - A bigger sector on a spinner is more likely to come up
    - Every group got a different result from the same chance experiment and my class is confused
    - Roll a die 6 times and you are sure to get one six, they say
    - small samples vary more than large ones in a random experiment
    - Simulate spinning a spinner 100 times
    - what a probability of 1/3 means in the long run
    - Tom got 7 tails in 10 tosses and decided that the coin is biased
    - After a run of heads they are sure that tails is due, to even things out
    - Let them spin hundreds of times and watch the results approach the true probability
    - One in four means exactly once in every four goes, to them
    - We rolled a die 30 times and they were cross that each number didn't come up five times
    - They think each colour is equally likely whatever the size of its sector
    - a wheel with an adjustable winning section and a tally of results
    - short-run randomness and long-run frequency
    - Fifty-fifty means it has to split evenly every time, they say
    - The spinner is half green but landed on green only 3 times out of 10, so it must be broken
    - expected versus observed outcomes in a chance experiment
    - Their results differ from the theory, so they think that they did the experiment wrong
    - introducing probability and likelihood
    - the gambler's fallacy with a spinner
    - How many trials are enough?
    - Five reds have come up, so the next must be blue
    - We flipped 20 times, got 13 heads, and they want a new coin
    - Sixty rolls should give exactly ten of each face, says Uma
    - A 25% chance of a prize means that four tickets guarantee one
    - They call the game rigged whenever a few goes don't match the odds
    - Pooling the whole class's tallies gets closer to the theory
    - We drew a counter and put it back twelve times, and they expected exactly the share in the bag
    - They trust five tries as much as five hundred
    - the law of averages
    - Could they run a chance experiment thousands of times and watch the bars settle?
    - A six is overdue, they tell me
    - sampling variability in repeated trials
    - Each pair did twelve goes and hardly anyone got what the theory said. Now half of them think the maths is wrong and the other half think their partner cheated.
    - The spinner has one large part and two small ones, and they say that each is as likely
    - probability
