title: Which ball lands first?
sentence: My students think that heavier objects fall faster.
misconception: heavier-falls-faster
standard: HS-PS2-1
picture: Two balls of different masses dropped side by side from 19.6 metres, each leaving a trail of dots.
height: 342
controls:
  time: {label: Time, range: [0, 2, 0.2], start: 0, unit: s, play: true}
  first: {label: Mass of ball A, values: [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100], start: 10, unit: kg}
  second: {label: Mass of ball B, values: [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100], start: 1, unit: kg}
predict:
  ask: Two balls are dropped together, with no air. Which has fallen further {time} s later?
  at: {first: 10, second: 1, time: 2}
  options:
    - {say: "Ball A ({first} kg)", when: "shown('b') > shown('c')"}
    - {say: "Ball B ({second} kg)", when: "shown('b') < shown('c')"}
    - {say: "Neither: they are level", when: "shown('b') == shown('c')"}
  do: With A at {first} kg and B at {second} kg, press Play or drag ball A down until the time is {time} s.
  why: Divide each ball's weight by its mass. How does that explain the way they fell?
challenges:
  - {ask: Make ball B the heavier one and let both land., goal: second > first and time == 2}
  - {ask: Make one ball 1000 times as heavy as the other and let both land., goal: "max(first, second) == 1000 * min(first, second) and time == 2"}
  - {ask: Give ball A a weight of 49 N and pause it exactly a quarter of the way down., goal: first == 5 and time == 1}
probe:
  belief: first == second or time == 0 or shown('b') != shown('c')
  invariants:
    - {exact: shown('b'), equals: 4.9 * time * time, within: 0.051}
    - {exact: shown('c'), equals: shown('b')}
    - {exact: shown('speed-b'), equals: 9.8 * time, within: 0.051}
    - {exact: shown('weight-c'), equals: 9.8 * second}
    - {exact: bottom('b'), equals: bottom('c')}
    - {exact: top('ground') - bottom('b'), equals: 49 * (4 - time * time)}
