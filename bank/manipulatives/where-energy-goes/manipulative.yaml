title: Where does the energy go?
sentence: My class says that once a rolling ball has come to rest, its energy has been spent and no longer exists.
misconception: energy-gets-used-up
standard: MS-PS3-5
picture: A ball rolls to a stop and leaves a warm track. A bar shows its kinetic energy turning into thermal energy.
height: 222
controls:
  time: {label: Time, range: [0, 4, 0.2], start: 0, unit: s, play: true, seconds: 4}
  energy: {label: Energy at the start, values: [4, 9, 16], start: 16, unit: J}
  ground: {label: Ground, choices: [Grass, Sand], start: 0}
predict:
  ask: A ball with {energy} J of kinetic energy rolls over level ground until it stops. How many of those joules still exist, anywhere at all?
  at: {energy: 16, time: 4}
  number: shown('total')
  unit: J
  options:
    - {say: 0 J, when: shown('total') == 0}
    - {say: 8 J, when: shown('total') == 8}
    - {say: 16 J, when: shown('total') == 16}
  do: Keep the energy at {energy} J. Press Play, and watch the bar until {time} s.
  why: The ball has stopped. Where is its energy now?
  because: As the ball rubs and squashes the ground, their particles jiggle faster. That is thermal energy. Even the sound ends up as warmth. Every joule that the motion loses turns up there, so the total never changes. It is spread too thinly for you to feel.
challenges:
  - {ask: End up with a stopped ball and 9 J of thermal energy., goal: energy == 9 and (1 + ground) * time > 2.99}
  - {ask: "Find a moment when the ball still rolls, but most of the energy is thermal.", goal: 1 - 0.5 ** 0.5 < (1 + ground) * time / energy ** 0.5 < 0.999}
  - {ask: Find a moment with exactly 3 times as much thermal energy as kinetic., goal: "near(2 * (1 + ground) * time, sqrt(energy))"}
probe:
  belief: shown('total') == shown('kinetic')
  invariants:
    - {conserved: [shown('kinetic'), shown('thermal')], equals: energy}
    - {conserved: [width('moving'), width('heat')], equals: 20 * shown('total')}
    - {exact: shown('kinetic'), equals: "max(0, sqrt(energy) - (1 + ground) * time) ** 2"}
    - {exact: (x('ball') - 30) / 37 * (2 + 2 * ground), equals: shown('thermal')}
