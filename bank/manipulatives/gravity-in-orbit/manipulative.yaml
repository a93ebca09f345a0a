title: Why do astronauts float?
sentence: My students think that astronauts float because there is no gravity in orbit.
misconception: no-gravity-in-orbit
standard: HS-PS2-4
picture: Earth and an orbit drawn to scale, the pull of gravity on an astronaut on the ground and in orbit, and a graph of gravity against height.
height: 364
controls:
  altitude:
    label: Height above the ground
    values: [0, 200, 300, 400, 500, 600, 800, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 6400]
    start: 0
    unit: km
  turn: {label: Way round Earth, range: [0, 360, 15], start: 0, unit: °, play: true}
predict:
  ask: Astronauts float inside the space station, about 400 km up. How strong is Earth's gravity at a height of {altitude} km?
  at: {altitude: 400}
  options:
    - {say: There is none, when: "shown('share') == 0"}
    - {say: Less than a tenth as strong as on the ground, when: "0 < shown('share') < 10"}
    - {say: Between a tenth and three quarters as strong, when: "10 <= shown('share') <= 75"}
    - {say: More than three quarters as strong, when: "shown('share') > 75"}
  do: Drag the dot on the graph to a height of {altitude} km. Then press Play to go round Earth.
  why: What does gravity do to the spacecraft's path? It does the same to the astronauts inside, so why do they float?
challenges:
  - {ask: Take the spacecraft halfway round an orbit. Which way does gravity pull now?, goal: altitude > 0 and turn == 180}
  - {ask: Find the height where gravity is closest to half its surface value., goal: altitude == 2500}
  - {ask: Go twice as far from Earth's centre as the ground is. What fraction of the pull is left?, goal: altitude == 6400}
probe:
  belief: altitude == 0 or shown('share') == 0
  invariants:
    - {exact: shown('share'), equals: 100 / (1 + altitude / 6371) ** 2, within: 0.51}
    - {exact: shown('above-weight'), equals: 70 * 397780000 / (6371 + altitude) ** 2, within: 0.6}
    - {exact: shown('speed'), equals: sqrt(398000 / (6371 + altitude)), when: altitude > 0, within: 0.06}
    - {exact: dy('above') / dy('below'), equals: area('earth') / area('orbit')}
    - {falls: shown('above-weight'), along: altitude}
