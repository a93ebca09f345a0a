title: Which line is steeper?
sentence: My students think that a longer line is a steeper line.
misconception: longer-line-is-steeper
standard: 8.EE.B.6
picture: Two lines on a grid, each with its rise, its run and a staircase of steps one square wide. The end of line B can be moved.
height: 306
controls:
  run: {label: Run of line B (across), range: [1, 12, 1], start: 3}
  rise: {label: Rise of line B (up), range: [0, 12, 1], start: 9}
predict:
  ask: Line A goes 2 across and 4 up. Line B goes {run} across and {rise} up. Which is steeper?
  at: {run: 12, rise: 6}
  options:
    - {say: Line A, when: "shown('slope-A') > shown('slope-B')"}
    - {say: Line B, when: "shown('slope-A') < shown('slope-B')"}
    - {say: They are equally steep, when: "shown('slope-A') == shown('slope-B')"}
  do: Drag the end of line B until it goes {run} across and {rise} up.
  why: Look at one step of each staircase. What decides how steep a line is?
  because: Steepness is how far a line goes up for each 1 across, which is rise ÷ run. Making a line longer adds more steps to its staircase, but no step gets taller. So a long line can be gentle, and a short line can be steep.
challenges:
  - {ask: Give line B a slope of 1., goal: rise == run}
  - {ask: "Make line B longer than line A, but exactly as steep.", goal: rise == 2 * run and run > 2}
  - {ask: "Make line B shorter than line A, but steeper.", goal: rise > 2 * run and run * run + rise * rise < 20}
probe:
  belief: shown('length-B') <= shown('length-A') or shown('slope-B') > shown('slope-A')
  invariants:
    - {exact: shown('slope-B') * run, equals: rise}
    - {exact: shown('slope-A'), equals: 2}
    - {exact: dy('B') / dx('B'), equals: shown('slope-B')}
    - {exact: dy('guide') / dx('guide'), equals: dy('A') / dx('A')}
    - {exact: dx('B') / dx('A'), equals: run / 2}
    - {exact: shown('length-B'), equals: 2 * length('B') / dx('A'), within: 0.051}
    - {falls: shown('slope-B'), along: run, when: rise > 0}
    - {rises: shown('length-B'), along: run, when: run > 1}
