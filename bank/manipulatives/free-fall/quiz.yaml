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
- ask: 'With no air, a 5 kg rock falls 4.9 m in its first second. How far does a 10 kg rock fall in its first second?'
  at: {first: 5, second: 10, time: 1}
  when: shown('c-down') == 4.9
  right: 4.9 m
  believed: 9.8 m
  other: [2.45 m]
- ask: 'With no air, a 2 kg weight falls with an acceleration of 9.8 m/s². What is the acceleration of a 20 kg weight?'
  at: {first: 2, second: 20, time: 1}
  when: shown('rate-c') == 9.8
  right: 9.8 m/s²
  believed: 98 m/s²
  other: [0.98 m/s²]
- ask: 'A 100 kg anvil and a 0.1 kg apple are let go side by side in a vacuum. Where is the apple when the anvil lands?'
  at: {first: 100, second: 0.1, time: 2}
  when: shown('b-down') == shown('c-down')
  right: Level with the anvil
  believed: Far above the anvil
  other: [Already on the floor]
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
- ask: 'An empty 0.1 kg can takes 1 s to fall down a tube with no air. Filled with sand, it is 1 kg. How long does it take now?'
  at: {first: 0.1, second: 1, time: 1}
  when: shown('b-down') == shown('c-down')
  right: 1 s
  believed: 0.3 s
  other: [3 s]
