title: Why do astronauts float?
sentence: My students think that astronauts float because there is no gravity in orbit.
misconception: no-gravity-in-orbit
standard: HS-PS2-4
picture: Earth and an orbit drawn to scale, beside the inside of the spacecraft. On the ground an astronaut stands on scales. In orbit she and an apple float, while gravity still pulls on her.
height: 246
controls:
  altitude:
    label: Height above the ground
    values: [0, 200, 300, 400, 500, 600, 800, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 6400]
    start: 0
    unit: km
  turn: {label: Way round Earth, range: [0, 360, 15], start: 0, unit: °, play: true, seconds: 8}
predict:
  ask: Astronauts float inside the space station, about 400 km up. How strong is Earth's gravity at a height of {altitude} km?
  at: {altitude: 400}
  options:
    - {say: There is none, when: "shown('share') == 0"}
    - {say: Less than a tenth as strong as on the ground, when: "0 < shown('share') < 10"}
    - {say: Between a tenth and three quarters as strong, when: "10 <= shown('share') <= 75"}
    - {say: More than three quarters as strong, when: "shown('share') > 75"}
  do: The dot is a spacecraft. Slide its height up to {altitude} km, and watch the astronaut inside.
  why: Press Play. Gravity still pulls on the astronaut, so why do her scales read zero?
  because: Gravity is what bends the spacecraft's path into a circle. Without it, the craft would fly off in a straight line. The craft, the scales and the astronaut all fall towards Earth with the same acceleration, moving sideways so fast that they keep missing it. Nothing presses on her feet, so she floats.
challenges:
  - {ask: "Put the spacecraft in orbit, and stop it halfway round Earth.", goal: altitude > 0 and turn == 180}
  - {ask: Find the height where gravity is closest to half of what it is on the ground., goal: altitude == 2500}
  - {ask: "Earth's radius is about 6400 km. Go twice that far from its centre.", goal: altitude == 6400}
probe:
  belief: altitude == 0 or shown('share') == 0
  invariants:
    - {exact: shown('share'), equals: 100 / (1 + altitude / 6371) ** 2, within: 0.51}
    - {exact: shown('weight'), equals: 70 * 397780000 / (6371 + altitude) ** 2, within: 0.6}
    - {exact: shown('reading'), equals: 0 if altitude > 0 else shown('weight')}
    - {exact: -dy('pull') / 44, equals: area('earth') / area('orbit')}
    - {bounded: top('scales') - bottom('legs'), between: [10 if altitude > 0 else -0.5, 60 if altitude > 0 else 0.5]}
