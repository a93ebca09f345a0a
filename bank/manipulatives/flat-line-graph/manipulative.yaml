title: What does a flat line mean?
sentence: My class takes the level part of a distance-time graph to show someone travelling at constant speed.
misconception: flat-distance-graph-is-steady-speed
standard: 8.F.B.5
picture: A girl on a path from her home, above a graph of her distance against time. Two points of the graph can be dragged.
height: 266
controls:
  time: {label: Time, range: [0, 8, 1], start: 0, unit: s, play: true, seconds: 8}
  first: {label: Distance at 4 s, range: [2, 6, 2], start: 4, unit: m}
  last: {label: Distance at 8 s, range: [0, 12, 2], start: 4, unit: m}
predict:
  ask: Ava's distance-time graph rises to {first} m in the first 4 s. From 4 s to 8 s it is a flat line. What is her speed during the flat part?
  at: {first: 4, last: 4, time: 8}
  number: shown('speed')
  unit: m/s
  options:
    - {say: 0 m/s, when: shown('speed') == 0}
    - {say: 1 m/s, when: shown('speed') == 1}
    - {say: 4 m/s, when: shown('speed') == 4}
  do: Leave the graph flat at {first} m. Press Play, and watch Ava until {time} s.
  why: The dot kept moving along the graph. Why did Ava not move?
  because: The dot moves right because time passes. Its height shows how far Ava is from home. On the flat part that distance stays the same, so she is standing still. Walking at a steady speed adds the same distance every second, which makes a straight, sloping line.
challenges:
  - {ask: Shape the graph so that Ava stops for a rest 6 m from home., goal: first == 6 and last == 6}
  - {ask: Shape it so that she walks away from home at one steady speed for all 8 s., goal: last == 2 * first}
  - {ask: "Shape it so that after 4 s she walks on, exactly twice as fast as before.", goal: last == 3 * first}
probe:
  belief: first != last or shown('speed') > 0
  invariants:
    - {exact: shown('distance'), equals: first * time / 4 if time <= 4 else first + (last - first) * (time - 4) / 4}
    - {exact: shown('speed'), equals: first / 4 if time <= 4 else abs(last - first) / 4}
    - {exact: (x('walker') - 48) / 24, equals: shown('distance')}
    - {exact: (238 - y('now')) / 10, equals: shown('distance')}
    - {exact: dy('graph'), equals: 10 * last}
