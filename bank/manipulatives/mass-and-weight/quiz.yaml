- ask: A 5 kg rock is brought from the Moon to Earth. What happens to it?
  at: {world: 0, mass: 5}
  when: shown('mass') == 5 and shown('weight') > 8
  right: Its weight rises, but not its mass
  believed: Its weight and its mass both rise
  other: ["Its mass rises, but not its weight"]
- ask: Earth pulls each kilogram with about 10 N. What is the weight of a 3 kg melon on Earth?
  at: {world: 0, mass: 3}
  when: shown('weight') == 30
  right: 30 N
  believed: 3 kg
  other: [30 kg, 0.3 N]
- ask: A 6 kg drill weighs about a sixth as much on the Moon as on Earth. What is its mass on the Moon?
  at: {world: 1, mass: 6}
  when: shown('mass') == 6
  right: 6 kg
  believed: 1 kg
  other: [0 kg, 36 kg]
- ask: A robot has a mass of 10 kg on Earth and 10 kg on Mars, where gravity is weaker. It weighs 100 N on Earth. What does it weigh on Mars?
  at: {world: 2, mass: 10}
  when: shown('weight') < 100
  right: Less than 100 N
  believed: Exactly 100 N
  other: [More than 100 N]
- ask: A sealed 2 kg tin stretches a spring less on Mars than it did on Earth. What is smaller on Mars?
  at: {world: 2, mass: 2}
  when: shown('mass') == 2 and shown('weight') < 20
  right: Only the tin's weight
  believed: Its mass and its weight
  other: [Only the tin's mass]
- ask: One 4 kg bag of sand is on Earth, and another is on the Moon. Which is true of the two bags?
  at: {world: 1, mass: 4}
  when: shown('mass') == 4 and shown('weight') < 40
  right: Equal masses, unequal weights
  believed: Equal masses, equal weights
  other: ["Unequal masses, equal weights"]
- ask: A camera weighs 10 N on Earth and 1.6 N on the Moon. Its mass on Earth is 1 kg. What is its mass on the Moon?
  at: {world: 1, mass: 1}
  when: shown('mass') == 1 and shown('weight') == 1.6
  right: 1.00 kg
  believed: 0.16 kg
  other: [1.60 kg, 6.25 kg]
- ask: Could an 8 kg box ever weigh less than a 2 kg box?
  at: {world: 1, mass: 8}
  when: shown('weight') < 20
  right: Yes, if it is where gravity is weaker
  believed: No, more mass is always more weight
  other: ["Yes, if it is spread over more space"]
