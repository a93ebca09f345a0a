title: A feather and a hammer in air
sentence: My class has learnt that everything falls together, and now expects a feather to keep up with a hammer in ordinary air.
misconception: air-makes-no-difference
standard: MS-PS2-2
picture: A hammer and a feather fall in a tall chamber whose air can be pumped out. Bars compare the air's push on each with its weight.
height: 252
controls:
  time: {label: Time, range: [0, 1, 0.05], start: 0, unit: s, play: true, seconds: 4}
  air: {label: Air left in the chamber, values: [0, 1, 5, 25, 50, 100], start: 100, unit: "%"}
predict:
  ask: A hammer and a feather are dropped together in ordinary air. After {time} s, the hammer has fallen about 5 m. How far has the feather fallen?
  at: {time: 1, air: 100}
  options:
    - {say: Just as far, when: shown('feather') == shown('hammer')}
    - {say: Almost as far, when: shown('hammer') / 2 <= shown('feather') < shown('hammer')}
    - {say: Less than half as far, when: shown('feather') < shown('hammer') / 2}
  do: Keep the air at {air}%. Press Play to see the drop in slow motion.
  why: The air pushes up on both. Why does that matter so much more to the feather?
  because: Air pushes up on a falling thing, and harder as it speeds up. The feather is wide and weighs very little, so that push soon matches its weight and it stops gaining speed. The push on the hammer is small beside its weight. Only with no air do they fall exactly together.
challenges:
  - {ask: Make the two reach the floor together., goal: air == 0 and time == 1}
  - {ask: Find a moment when the air's push is 100% of the feather's weight., goal: time * sqrt(air) > 3.342}
  - {ask: "Leave some air in, but get the feather to fall more than 4 m.", goal: air == 1 and time == 1}
probe:
  belief: shown('feather') == shown('hammer')
  invariants:
    - {exact: bottom('feather-shape'), equals: 52 + 190 * time * time, when: air == 0}
    - {exact: bottom('hammer-shape'), equals: bottom('feather-shape'), when: air == 0}
    - {exact: shown('feather'), equals: (bottom('feather-shape') - 52) / 38, within: 0.051}
    - {exact: shown('hammer'), equals: 5 * time * time, within: 0.11}
    - {falls: bottom('feather-shape'), along: air, when: time > 0}
    - {exact: shown('feather-drag'), equals: width('feather-bar') / 1.38, within: 1}
    - {exact: shown('feather-drag'), equals: 100 * (1 - 2 / (2.718282 ** (2 * time * sqrt(air)) + 1)) ** 2, within: 1}
    # The work done against the air ties the distance fallen to the speed reached.
    - {exact: width('feather-bar') / 138, equals: 1 - 2.718282 ** (-air * (bottom('feather-shape') - 52) / 190)}
