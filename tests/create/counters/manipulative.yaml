title: Sharing counters
sentence: They think that moving counters changes how many there are.
standard: K.CC.B.4
picture: Two plates of counters, and a bar that can be cut.
height: 200
controls:
  moved: {label: On the right plate, range: [0, 4, 1], start: 0, by_hand: true}
  parts: {label: Parts of the bar, values: [1, 2, 4], start: 1, by_hand: true}
  luck: {label: Roll again, chance: true}
predict:
  ask: You move {moved} of the 4 counters to the other plate. How many are there in all?
  at: {moved: 2}
  number: shown('all')
  options:
    - {say: "4", when: shown('all') == 4}
    - {say: "6", when: shown('all') == 6}
  do: Move {moved} counters to the right plate.
  why: Why did the total stay the same?
  because: No counter was added or taken away.
challenges:
  - {ask: Move them all., goal: moved == 4}
  - {ask: Cut the bar into quarters., goal: parts == 4}
  - {ask: Move them all back., goal: moved == 0}
probe:
  belief: shown('all') == 4 + moved
  invariants:
    - {exact: shown('all'), equals: count('counter')}
    - {exact: count('counter'), equals: 4}
    - {exact: hertz, equals: 220 * parts}
