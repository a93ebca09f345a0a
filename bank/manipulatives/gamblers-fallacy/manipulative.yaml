title: Is tails due?
sentence: My students think that after several heads in a row, tails is more likely on the next flip.
misconception: gamblers-fallacy
standard: 7.SP.C.7
picture: A row of coins that landed heads, and the two faces that the next flip can show. Below, the flips that really followed such runs are sorted into heads and tails. A dashed outline marks the tails that you would see if tails were due.
height: 280
controls:
  run: {label: Heads in a row, range: [1, 5, 1], start: 2, by_hand: true}
  tries: {label: Runs to test, values: [0, 10, 20, 50, 100, 200], start: 0, play: true}
  luck: {label: Flip again, chance: true, values: [1, 2], start: 1}
predict:
  ask: A fair coin lands heads {run} times in a row. Which is more likely on the next flip?
  at: {run: 4, tries: 200}
  options:
    - {say: Tails is more likely, when: "shown('tails-chance') > shown('heads-chance')"}
    - {say: Heads is more likely, when: "shown('tails-chance') < shown('heads-chance')"}
    - {say: They are equally likely, when: "shown('tails-chance') == shown('heads-chance')"}
  do: Drag heads into the row until it has {run}. Press Play to flip until that run has come up {tries} times.
  why: Press Flip again a few times. Does tails always win? What could the coin know about its last flips?
  because: A coin has no memory. After any run it still has one head and one tail, so each has a chance of 1/2. In a real test heads wins by a little about as often as tails does. A long run is rare before you start, but flips that have already happened cannot change the next one.
challenges:
  - {ask: Make a run of 5 heads and test it at least 100 times., goal: run == 5 and tries >= 100}
  - {ask: "Before any flips, which run has a chance of 1/8? Make it.", goal: run == 3}
  - {ask: Make a run that is 4 times as likely as 4 heads in a row. Choose the number of tests for which you expect 25 tails., goal: run == 2 and tries == 50}
probe:
  belief: tries == 0 or shown('tails-chance') > shown('heads-chance')
  invariants:
    - {conserved: [shown('heads'), shown('tails')], equals: tries}
    - {exact: shown('heads'), equals: count('head')}
    - {exact: shown('tails'), equals: count('tail')}
    - {exact: count('run'), equals: run}
    - {exact: shown('tails-chance'), equals: count('tail-face') / (count('tail-face') + count('head-face')), when: tries > 0}
    - {exact: shown('heads-chance'), equals: 1 - shown('tails-chance'), when: tries > 0}
    - {bounded: shown('tails'), between: [tries / 2 - 2 * sqrt(tries), tries / 2 + 2 * sqrt(tries)]}
