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
- ask: 'A marble is shot horizontally off a shelf at 20 m/s. A tenth of a second later, another is dropped from the shelf. Ignore the air. Which reaches the level floor first?'
  at: {speed: 20, time: 0.6}
  when: shown('drop') == shown('launch')
  right: The shot marble
  believed: The dropped marble
  other: [Neither marble]
- ask: 'Over level ground, a ball is thrown horizontally at 20 m/s from 4.9 m up, just as another is dropped from 6 m up. With no air, which lands first?'
  at: {speed: 20, time: 1}
  when: shown('launch') == 4.9 and shown('drop') < 6
  right: The thrown ball
  believed: The dropped ball
  other: [Neither ball]
- ask: 'One diver runs straight off a high board as another steps off. Ignore the air. Where is the runner 1 s later?'
  at: {speed: 5, time: 1}
  when: shown('drop') == shown('launch')
  right: Level with the other
  believed: Higher than the other
  other: [Lower than the other]
- ask: 'A ball launched horizontally from a cliff at 5 m/s hits the sea 15 m out. With no air, how far out does one launched horizontally at 10 m/s hit it?'
  at: {speed: 10, time: 3}
  when: shown('along') == 30
  right: 30 m
  believed: 45 m
  other: [15 m]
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
