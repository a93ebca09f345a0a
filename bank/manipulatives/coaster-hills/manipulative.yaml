title: How high can it coast?
sentence: My class expects a coasting car to pick up enough speed on the way down to get over a hill taller than its first one.
misconception: coasts-higher-than-start
standard: MS-PS3-5
picture: A roller coaster car runs down one hill and up a taller one, until it stops. A bar at the car shows its potential and kinetic energy.
height: 250
controls:
  ride: {label: Ride until it stops, range: [0, 100, 5], start: 0, unit: "%", play: true, seconds: 4}
  start: {label: Starting height, range: [10, 40, 10], start: 30, unit: m}
  friction: {label: Friction, choices: [None, Some], start: 0}
predict:
  ask: A roller coaster car rolls from rest down a {start} m hill, with no motor and no friction. The next hill is 50 m tall. How high does the car get?
  at: {start: 30, friction: 0, ride: 100}
  number: shown('height')
  unit: m
  options:
    - {say: 15 m, when: shown('height') == 15}
    - {say: 30 m, when: shown('height') == 30}
    - {say: 50 m, when: shown('height') == 50}
  do: Keep the start at {start} m, with no friction. Press Play, and watch the energy bar.
  why: The car was very fast at the bottom. Why could it climb no higher?
  because: All its energy came from its starting height. Going down turns potential energy into kinetic energy, and going up turns it back. Nothing adds any more. At the starting height there is no kinetic energy left, so the car stops and will roll back.
challenges:
  - {ask: Make the car stop exactly 20 m up the far hill., goal: ride == 100 and start == 20 and friction == 0}
  - {ask: Make the car stop lower than it started., goal: ride == 100 and friction == 1}
  - {ask: Make it stop between 22 m and 28 m up the far hill., goal: ride == 100 and start == 30 and friction == 1}
probe:
  belief: ride < 100 or shown('height') > start
  invariants:
    - {conserved: [height('potential'), height('kinetic')], equals: 3.4 * start, when: friction == 0}
    - {exact: height('potential') + height('kinetic'), equals: 3.4 * (start - 0.025 * (x('kinetic') - 44)), when: friction == 1}
    - {exact: shown('height'), equals: height('potential') / 3.4, within: 0.051}
    - {exact: shown('speed'), equals: sqrt(20 * height('kinetic') / 3.4), within: 0.051}
    - {exact: shown('speed'), equals: 0, when: ride == 0 or ride == 100}
    - {bounded: shown('height'), between: [0, start]}
    - {exact: shown('height'), equals: start, when: ride == 0 or (ride == 100 and friction == 0)}
