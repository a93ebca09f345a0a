title: At the top of a throw
sentence: My students think that a ball thrown straight up has no acceleration at the top.
misconception: no-acceleration-at-the-top
standard: HS-PS2-1
picture: A ball thrown straight up, with arrows for its velocity and acceleration, beside a graph of its velocity against time.
height: 300
controls:
  flight: {label: Way through the flight, range: [0, 100, 5], start: 0, unit: "%", play: true}
  speed: {label: Speed of the throw, values: [5, 6, 8, 9.8, 10, 12, 14, 15, 16, 18, 19.6, 20, 25, 30], start: 20, unit: m/s}
predict:
  ask: With no air and g = 9.8 m/s², a ball thrown straight up at {speed} m/s reaches the top at 50% of its flight. How big is its acceleration at {flight}%?
  at: {speed: 20, flight: 50}
  number: shown('acceleration')
  unit: m/s²
  options:
    - {say: Zero, when: "shown('acceleration') == 0"}
    - {say: Upwards, when: "dy('acceleration') > 0"}
    - {say: "Downwards, but less than 9.8 m/s²", when: "dy('acceleration') < 0 and shown('acceleration') < 9.8"}
    - {say: "Downwards, the full 9.8 m/s²", when: "dy('acceleration') < 0 and shown('acceleration') >= 9.8"}
  do: With the throw at {speed} m/s, drag the dot on the graph to {flight}% of the flight. Watch both arrows.
  why: Acceleration is the slope of this graph. What is the velocity doing as it passes through zero, and what force is acting then?
  because: Velocity is how fast the ball moves and which way. Acceleration is how fast that velocity changes. At the top the velocity is zero for an instant, but it is still changing, from upwards to downwards. Gravity never switches off, so the acceleration stays 9.8 m/s² downwards. If it were zero there, the ball would hang in the air.
challenges:
  - {ask: Find a moment when both arrows point the same way., goal: flight > 50}
  - {ask: Throw the ball at 30 m/s and pause when it is falling at 15 m/s., goal: speed == 30 and flight == 75}
  - {ask: "Make the ball take exactly 1 s to reach the top, and pause it there.", goal: speed == 9.8 and flight == 50}
probe:
  belief: shown('velocity') > 0 or shown('acceleration') == 0
  invariants:
    - {exact: shown('acceleration'), equals: 9.8}
    - {exact: shown('velocity'), equals: speed * abs(1 - flight / 50), within: 0.051}
    - {exact: shown('peak'), equals: speed * speed / 19.6, within: 0.051}
    - {exact: shown('time'), equals: speed * flight / 490, within: 0.0051}
    - {exact: dy('acceleration'), equals: -4.5 * 9.8}
    - {exact: dy('velocity'), equals: 2 * speed * (1 - flight / 50)}
    - {exact: 236 - y('ball'), equals: 180 * (1 - (1 - flight / 50) ** 2)}
    - {constant: dy('graph') / dx('graph'), when: flight > 0}
