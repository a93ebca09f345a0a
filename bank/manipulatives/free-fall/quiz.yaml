- ask: 'A 10 kg ball and a 1 kg ball are dropped together in a chamber with no air. Which lands first?'
  at: {first: 10, second: 1, time: 2}
  when: shown('b-down') == shown('c-down')
  right: Neither ball
  believed: The 10 kg ball
  other: [The 1 kg ball]
- ask: 'With no air, a 1 kg brick takes 2 s to fall from a tower. How long does a 2 kg brick take?'
  at: {first: 1, second: 2, time: 2}
  when: shown('b-down') == shown('c-down')
  right: 2 s
  believed: 1 s
  other: [4 s]
- ask: 'With no air, a 5 kg rock falls 4.9 m from rest in 1 s. How far does a 50 kg rock fall from rest in 0.8 s?'
  at: {first: 5, second: 50, time: 0.8}
  when: shown('c-down') < 4.9
  right: Less than 4.9 m
  believed: More than 4.9 m
  other: [Exactly 4.9 m]
- ask: 'With no air, a 2 kg block has been falling from rest for 2 s, and a 20 kg block for 1 s. Which is moving faster?'
  at: {first: 2, second: 20, time: 1}
  when: 2 * shown('rate-b') > shown('rate-c')
  right: The 2 kg block
  believed: The 20 kg block
  other: [Neither block]
- ask: 'In a vacuum, a 0.1 kg apple is let go 4.9 m above the floor. At the same moment, a 100 kg anvil is let go 6 m above the floor. Which lands first?'
  at: {first: 100, second: 0.1, time: 1}
  when: shown('c-down') == 4.9 and shown('b-down') < 6
  right: The apple
  believed: The anvil
  other: [Neither one]
- ask: 'Two 0.5 kg blocks are glued together and dropped in a vacuum. How do they fall, compared with a single block?'
  at: {first: 1, second: 0.5, time: 2}
  when: shown('b-down') == shown('c-down')
  right: Just as fast
  believed: Twice as fast
  other: [Half as fast]
- ask: 'Gravity pulls ten times as hard on a 50 kg crate as on a 5 kg box. Both are dropped with no air. Which gains speed more quickly?'
  at: {first: 50, second: 5, time: 1}
  when: shown('rate-b') == shown('rate-c')
  right: Neither one
  believed: The crate
  other: [The box]
- ask: 'An empty can is dropped down a deep shaft with no air. A moment later, a can full of sand is dropped from the same place. What does the full can do?'
  at: {first: 0.1, second: 1, time: 2}
  when: shown('rate-b') == shown('rate-c')
  right: It gets further behind the empty can
  believed: It catches up and passes the empty can
  other: [It stays the same distance behind]
