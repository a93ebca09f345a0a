- ask: A coaster car rolls from rest down a 40 m hill, with no motor and no friction. The next hill is 50 m tall. How high does it get?
  at: {start: 40, ride: 100}
  when: shown('height') == 40
  right: 40 m
  believed: 50 m
  other: [20 m, 35 m]
- ask: A sledge slides from rest down a 10 m hill and up the other side of the valley. There is some friction. Where does it stop climbing?
  at: {start: 10, friction: 1, ride: 100}
  when: shown('height') < 10
  right: Lower than 10 m
  believed: Higher than 10 m
  other: [At exactly 10 m]
- ask: A skier glides from rest down a 20 m slope, and never pushes. Could she glide over a 25 m hill next?
  at: {start: 20, ride: 100}
  when: shown('height') < 25
  right: No, even with no friction
  believed: Yes, with a steep first slope
  other: ["No, unless there is no friction"]
- ask: A coaster car starts from rest 30 m up, with no motor or friction. It dips, then climbs a taller hill. What is it doing when it is 30 m up again?
  at: {start: 30, ride: 100}
  when: shown('height') == 30 and shown('speed') == 0
  right: Stopping for an instant
  believed: Still climbing quickly
  other: [Moving at its top speed]
- ask: A ride with no motor must get over a 35 m hill. Its car starts from rest, and friction is tiny. Which is the lowest of these starts that works?
  at: {start: 40, ride: 100}
  when: 35 < shown('height') <= start
  right: 40 m
  believed: 30 m
  other: [50 m, 70 m]
- ask: A cyclist freewheels from rest down a 20 m hill and up the next, without pedalling. There is some friction. Which height could she stop at?
  at: {start: 20, friction: 1, ride: 100}
  when: round(shown('height')) == 15
  right: 15 m
  believed: 25 m
  other: [20 m]
- ask: A cart rolls from rest down a smooth 10 m hill. At the bottom, how much climbing is its kinetic energy enough for?
  at: {start: 10, ride: 50}
  when: height('kinetic') == 34
  right: Exactly 10 m
  believed: More than 10 m
  other: [Only about 5 m]
- ask: A car with no motor starts from rest 30 m up, and stops about 25 m up the next hill. Engineers then remove all friction. How high does it climb?
  at: {start: 30, ride: 100}
  when: shown('height') == 30
  right: 30 m
  believed: 35 m
  other: [25 m, 28 m]
