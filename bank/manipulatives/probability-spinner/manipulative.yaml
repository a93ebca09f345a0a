title: Eight groups, one spinner
sentence: My students expect ten spins of a spinner to match the probability exactly.
misconception: few-trials-match-probability
standard: 7.SP.C.6
picture: A spinner with a winning sector and dots where spins landed. Eight bars show the share of spins that each group won, against a dashed line at the probability.
height: 270
controls:
  spins: {label: Spins for each group, values: [0, 4, 6, 8, 10, 12, 20, 30, 40, 50, 60, 100, 200, 500, 1000], start: 0, play: true}
  chance: {label: Chance of a win, values: [1/6, 1/5, 1/4, 1/3, 1/2, 2/3, 3/4], start: 1/2, show: fraction}
  # Two seeds are enough for the gates, since every state makes up to 8,000 spins.
  luck: {label: Spin again, chance: true, values: [3, 40], start: 3}
predict:
  ask: Eight groups each get {spins} spins, with a {chance} chance of a win. Will every group win exactly {chance} of its spins?
  at: {spins: 10, chance: 1/2}
  options:
    - {say: Every group does, when: "shown('exact') == 8"}
    - {say: Not every group does, when: "shown('exact') < 8"}
  do: With the chance of a win at {chance}, press Play to make {spins} spins.
  why: Spin again a few times, then try many more spins. Why can groups with the same spinner get different results?
  because: The spinner does not keep count, so a few spins can easily have extra wins or extra losses. A chance of {chance} tells you about the long run. Over hundreds of spins, each group’s share of wins is usually close to {chance}, but it is still seldom exact.
challenges:
  - {ask: Make a win three times as likely as a loss., goal: chance == 3 / 4}
  - {ask: "With a chance of 1/2, find the number of spins that usually brings the bars closest to the line.", goal: chance == 1 / 2 and spins >= 1000}
  - {ask: Choose a spinner and a number of spins for which you expect 20 more losses than wins., goal: "near(spins * (1 - 2 * chance), 20)"}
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
    - {bounded: shown('spread'), between: [100 * chance - 5, 100 * chance + 2], when: spins == 1000}
