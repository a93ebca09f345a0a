- ask: 'One coin is flicked sideways off a table just as another is dropped. Ignore the air. Which lands first?'
  at: {speed: 3, time: 0.4}
  when: shown('drop') == shown('launch')
  right: Neither coin
  believed: The dropped coin
  other: [The flicked coin]
- ask: 'A stone dropped from a cliff hits the sea in 3 s. Another is thrown horizontally at 15 m/s. With no air, how long does it take?'
  at: {speed: 15, time: 3}
  when: shown('drop') == shown('launch')
  right: 3 s
  believed: 4.5 s
  other: [2 s]
- ask: 'Two marbles roll off a level shelf together, at 1 m/s and 4 m/s. Ignore the air. Which is falling for longer?'
  at: {speed: 4, time: 0.6}
  when: shown('drop') == shown('launch')
  right: Neither marble
  believed: The fast marble
  other: [The slow marble]
- ask: 'A dropped ball falls 4.9 m in 1 s. With no air, how far does a ball thrown horizontally at 20 m/s fall in 1 s?'
  at: {speed: 20, time: 1}
  when: shown('launch') == 4.9
  right: 4.9 m
  believed: 1.2 m
  other: [9.8 m]
- ask: 'One diver runs straight off a high board as another steps off. Ignore the air. Where is the runner 1 s later?'
  at: {speed: 5, time: 1}
  when: shown('drop') == shown('launch')
  right: Level with the other
  believed: Higher than the other
  other: [Lower than the other]
- ask: 'A machine launches tennis balls horizontally over flat ground. Its speed is doubled. With no air, what happens to their time of flight?'
  at: {speed: 18, time: 0.5}
  when: shown('drop') == shown('launch')
  right: It stays the same
  believed: It gets longer
  other: [It gets shorter]
- ask: 'A drone flying level at 10 m/s lets go of a parcel. With no air, how fast is the parcel moving downwards 2 s later?'
  at: {speed: 10, time: 2}
  when: shown('falling') == 19.6
  right: 19.6 m/s
  believed: 9.6 m/s
  other: [29.6 m/s]
- ask: 'A dart is thrown horizontally at an apple, just as the apple drops from the same height. With no air, where does the dart pass?'
  at: {speed: 12, time: 0.5}
  when: shown('drop') == shown('launch')
  right: Through the apple
  believed: Above the apple
  other: [Below the apple]
