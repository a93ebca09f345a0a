- ask: A push takes a 4 kg sledge from rest to 6 m/s on smooth ice. The same push acts for the same time on an 8 kg sledge at rest. How fast does it end up going?
  at: {mass: 8, time: 2}
  when: shown('upper') == 6 and shown('lower') == 3
  right: 3 m/s
  believed: 6 m/s
  other: [2 m/s, 12 m/s]
- ask: Two wagons, 4 kg and 16 kg, roll with no friction. Each is pulled from rest with 12 N for 1 s. Which is then faster?
  at: {mass: 16, time: 1}
  when: shown('upper') > shown('lower')
  right: The 4 kg wagon is faster
  believed: Their speeds are equal
  other: [The 16 kg wagon is faster]
- ask: A motor's force gives an empty 4 kg robot an acceleration of 3 m/s². With its load the robot is 12 kg. What acceleration does the same net force give it?
  at: {mass: 12, time: 1}
  when: shown('upper') == 3 and shown('lower') == 1
  right: 1 m/s²
  believed: 3 m/s²
  other: [4 m/s², 9 m/s²]
- ask: A net force of 6 N speeds up a 4 kg trolley. What net force makes an 8 kg trolley speed up just as quickly?
  at: {mass: 8, time: 2, push: 6}
  when: shown('upper') == shown('lower')
  right: 12 N
  believed: 6 N
  other: [3 N, 10 N]
- ask: An astronaut pushes a floating 4 kg box from rest, and it reaches 3 m/s. She pushes a 16 kg box just as hard for just as long. What speed does it reach?
  at: {mass: 16, time: 1}
  when: shown('upper') == 3 and shown('lower') == 0.75
  right: Less than 3 m/s
  believed: Exactly 3 m/s
  other: [More than 3 m/s]
- ask: Two stones start from rest on smooth ice, and are pushed equally hard for 2 s. In that time the 4 kg stone slides 6 m. How far does the 12 kg stone slide?
  at: {mass: 12, time: 2}
  when: left('upper') - 58 == 6 * 38 and left('lower') - 58 == 2 * 38
  right: 2 m
  believed: 6 m
  other: [3 m, 18 m]
- ask: A 4 kg toy car and a 16 kg toy truck speed up side by side, staying level. The net force on the car is 3 N. What is the net force on the truck?
  at: {mass: 16, time: 2, push: 3}
  when: left('upper') == left('lower')
  right: 12 N
  believed: 3 N
  other: [0.75 N, 15 N]
- ask: You load a skateboard until its mass has doubled, then push it with the same net force as before. What happens to its acceleration?
  at: {mass: 8, time: 1}
  when: 2 * shown('lower') == shown('upper')
  right: It is half as big
  believed: It is just as big
  other: [It is twice as big]
