title: Which ball lands first?
sentence: My students think that heavier objects fall faster.
misconception: heavier-falls-faster
standard: HS-PS2-1
picture: Two balls of the same size and different masses, dropped side by side from 19.6 metres in a chamber with no air. A line marks their level.
height: 234
controls:
  time: {label: Time, range: [0, 2, 0.2], start: 0, unit: s, play: true, seconds: 2}
  first: {label: Mass of ball A, values: [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100], start: 10, unit: kg}
  second: {label: Mass of ball B, values: [0.1, 0.5, 1, 2, 5, 10, 20, 50, 100], start: 1, unit: kg}
predict:
  ask: With no air, ball A ({first} kg) is dropped and falls for {time} s. How long does ball B ({second} kg) take to fall as far?
  at: {first: 10, second: 1, time: 2}
  number: time * sqrt(shown('b-down') / shown('c-down'))
  unit: s
  options:
    - {say: "More than {time} s", when: "shown('b-down') > shown('c-down')"}
    - {say: "Less than {time} s", when: "shown('b-down') < shown('c-down')"}
    - {say: "Exactly {time} s", when: "shown('b-down') == shown('c-down')"}
  do: With A at {first} kg and B at {second} kg, press Play or drag the dot down to {time} s.
  why: Under the picture, each ball's weight is divided by its mass. How does that explain the way they fell?
  because: Gravity does pull harder on the heavier ball. But ten times the mass also needs ten times the force to speed up at the same rate. Each kilogram gets the same 9.8 N, so with no air every ball accelerates at 9.8 m/s², and they stay level.
challenges:
  - {ask: Make ball B the heavier one and let both land., goal: second > first and time == 2}
  - {ask: Make one ball 1000 times as heavy as the other and let both land., goal: "near(max(first, second), 1000 * min(first, second)) and time == 2"}
  - {ask: Give ball A a weight of 49 N and pause it a quarter of the way down., goal: first == 5 and time == 1}
probe:
  belief: first == second or time == 0 or shown('b-down') != shown('c-down')
  invariants:
    - {exact: shown('b-down'), equals: 4.9 * time * time, within: 0.051}
    - {exact: shown('c-down'), equals: shown('b-down')}
    - {exact: shown('rate-c'), equals: 9.8 if time > 0 else 9.8 * second}
    - {exact: top('b'), equals: top('c')}
    - {exact: bottom('b'), equals: bottom('c')}
    - {exact: top('ground') - bottom('b'), equals: 36.75 * (4 - time * time)}
