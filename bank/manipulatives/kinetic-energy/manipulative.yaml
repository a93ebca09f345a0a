title: Speed and kinetic energy
sentence: My students think that doubling the speed doubles the kinetic energy.
misconception: energy-proportional-to-speed
standard: MS-PS3-1
picture: Two identical cars that have braked to a stop. Each skid is cut into equal blocks, and each block takes away as much energy as car A had.
height: 248
controls:
  speed: {label: Speed of car A, values: [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30], start: 10, unit: m/s}
  factor: {label: "Speed of B compared with A", range: [0.5, 4, 0.25], start: 1, unit: ×}
predict:
  ask: Car A goes at {speed} m/s. An identical car, B, goes {factor} times as fast. B has how many times A's kinetic energy?
  at: {speed: 10, factor: 2}
  number: shown('ratio')
  unit: times
  options:
    - {say: "The same energy", when: "shown('ratio') == 1"}
    - {say: "{factor} times as much", when: "factor != 1 and shown('ratio') == factor"}
    - {say: "{factor} × {factor} times as much", when: "factor != 1 and shown('ratio') == factor * factor"}
  do: With car A at {speed} m/s, drag B's arrow until B goes {factor} times as fast.
  why: The same brakes take away one block of energy on each equal stretch of road. Why does the number of blocks not match the speed?
  because: At twice the speed, the same brakes need twice as long to stop the car. Over that time it also goes twice as fast on average. So it skids 2 × 2 = 4 times as far, and the brakes take away 4 times the energy. Kinetic energy grows with speed × speed.
challenges:
  - {ask: Give car B nine times the energy of car A., goal: factor == 3}
  - {ask: Make car B stop in a quarter of car A's distance., goal: factor == 0.5}
  - {ask: Make car A stop in 40 m and car B in 90 m., goal: speed == 20 and factor == 1.5}
probe:
  belief: shown('ratio') == factor
  invariants:
    - {exact: shown('ratio'), equals: factor * factor}
    - {exact: shown('block'), equals: speed * speed / 2}
    - {exact: dx('speed-B') / dx('speed-A'), equals: factor}
    - {exact: width('skid-B') / width('skid-A'), equals: factor * factor}
    - {exact: shown('stop-A'), equals: speed * speed / 10, within: 0.051}
    - {exact: shown('stop-B'), equals: (speed * factor) ** 2 / 10, within: 0.051}
