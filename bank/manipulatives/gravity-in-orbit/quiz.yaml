- ask: 'Gravity pulls on an astronaut with 686 N on the ground. About how hard does it pull on her in orbit, 400 km up?'
  at: {altitude: 400}
  when: 600 < shown('weight') < 620
  right: 610 N
  believed: 0 N
  other: [70 N, 686 N]
- ask: 'A pen floats inside a space station. Why does it not drop to the floor?'
  at: {altitude: 400}
  when: shown('share') > 80 and shown('reading') == 0
  right: It and the station fall together
  believed: There is no gravity to pull it down
  other: [The air in the station holds it up]
- ask: 'A space telescope orbits 500 km up. How strong is gravity there, compared with on the ground?'
  at: {altitude: 500}
  when: shown('share') == 86
  right: About 86%
  believed: About 0%
  other: [About 40%]
- ask: 'A spacewalker 300 km up lets go of a wrench, and it floats beside him. What force acts on the wrench?'
  at: {altitude: 300}
  when: shown('share') > 0 and dy('pull') < 0
  right: A pull towards Earth
  believed: No force of any kind
  other: [A push along the orbit]
- ask: 'A weather satellite circles Earth 800 km up, with its engines off. What is its acceleration?'
  at: {altitude: 800}
  when: 7.5 < 0.098 * shown('share') < 8
  right: Nearly 8 m/s²
  believed: Exactly 0 m/s²
  other: [Over 10 m/s²]
- ask: 'An astronaut in orbit puts her feet on bathroom scales, and they read zero. What does that show?'
  at: {altitude: 400}
  when: shown('reading') == 0 and shown('weight') > 0
  right: Her feet do not press on them
  believed: Earth does not pull on her
  other: [Her mass has dropped to zero]
- ask: 'A capsule climbs from the ground to an orbit 200 km up, above the air. What happens to Earth''s pull on the crew?'
  at: {altitude: 200}
  when: 90 < shown('share') < 100
  right: It drops by a little
  believed: It drops to nothing
  other: [It drops by about half]
- ask: 'A probe orbits twice as far from Earth''s centre as the ground is. How much of Earth''s pull on it is left?'
  at: {altitude: 6400}
  when: shown('share') == 25
  right: A quarter
  believed: None of it
  other: [A half]
