title: Speed and kinetic energy
sentence: My students think that doubling the speed doubles the kinetic energy.
misconception: energy-proportional-to-speed
standard: MS-PS3-1
picture: The kinetic energy of two cars drawn as tiles, above the distance that each car needs to stop.
height: 358
controls:
  speed: {label: Speed of car A, values: [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30], start: 10, unit: m/s}
  factor: {label: "Speed of B compared with A", range: [0.5, 4, 0.25], start: 1, unit: ×}
predict:
  ask: Car A goes at {speed} m/s. An identical car, B, goes at {factor} times that speed. How much kinetic energy does B have?
  at: {speed: 10, factor: 2}
  options:
    - {say: "Less than {factor} times A's", when: "shown('ratio') < factor"}
    - {say: "Exactly {factor} times A's", when: "shown('ratio') == factor"}
    - {say: "More than {factor} times A's", when: "shown('ratio') > factor"}
  do: With car A at {speed} m/s, drag the corner of B's tile until B goes at {factor} times that speed.
  why: Count the tiles and compare the braking distances. What rule links the change in speed to the change in energy?
challenges:
  - {ask: Give car B nine times the energy of car A., goal: factor == 3}
  - {ask: Make car B stop in a quarter of car A's distance., goal: factor == 0.5}
  - {ask: Give car B exactly 450 kJ while it has between two and three times A's energy., goal: speed == 20 and factor == 1.5}
probe:
  belief: shown('ratio') == factor
  invariants:
    - {exact: shown('ratio'), equals: factor * factor}
    - {exact: shown('tile'), equals: speed * speed / 2}
    - {exact: shown('energy'), equals: (speed * factor) ** 2 / 2, within: 0.051}
    - {exact: area('second') / area('first'), equals: factor * factor}
    - {exact: width('skid-B') / width('skid-A'), equals: factor * factor}
    - {exact: shown('stop-A'), equals: speed * speed / 10, within: 0.051}
