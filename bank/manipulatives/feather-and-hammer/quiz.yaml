- ask: A dry leaf and a stone are dropped together from a bridge on a still day. Which reaches the water first?
  at: {time: 1, air: 100}
  when: shown('hammer') > shown('feather')
  right: The stone gets there first
  believed: They get there together
  other: [The leaf gets there first]
- ask: A feather falls 5 m in 1 s in a tube with no air. The tube is filled with air. How far does the feather fall in 1 s now?
  at: {time: 1, air: 100}
  when: round(shown('feather')) == 1
  right: About 1 m
  believed: About 5 m
  other: [About 7 m, About 10 m]
- ask: A coin and a scrap of tissue are dropped together. Where do they stay level all the way down?
  at: {time: 0.8, air: 100}
  when: shown('hammer') > shown('feather')
  right: In a vacuum, but not in air
  believed: In a vacuum, and also in air
  other: ["In air, but not in a vacuum"]
- ask: A paper cupcake case has been falling through still air for a second. What is its speed doing?
  at: {time: 1, air: 100}
  when: shown('feather-drag') == 100
  right: Staying just about the same
  believed: Rising as fast as a stone's
  other: [Dropping steadily to zero]
- ask: A spanner and a petal are dropped together in a workshop. After half a second, the spanner has fallen about 1.2 m. How far has the petal fallen?
  at: {time: 0.5, air: 100}
  when: shown('hammer') == 1.2 and shown('feather') < 0.6
  right: Well under 1.2 m
  believed: Also about 1.2 m
  other: [Well over 1.2 m]
- ask: Three quarters of the air is pumped out of a tall jar. How does a feather fall in it, compared with before?
  at: {time: 1, air: 25}
  when: shown('feather') > 1
  right: Faster than before
  believed: The same as before
  other: [Slower than before]
- ask: A fluffy seed drifts down through still air at a steady speed. How big is the air's upward push on it?
  at: {time: 0.7, air: 100}
  when: shown('feather-drag') == 100
  right: About equal to its weight
  believed: Tiny beside its weight
  other: [About twice its weight]
- ask: On a high mountain the air is half as dense. A climber drops a metal clip and a bit of down together, out of the wind. What happens?
  at: {time: 0.6, air: 50}
  when: shown('hammer') > shown('feather')
  right: The clip pulls ahead
  believed: The two stay level
  other: [The down pulls ahead]
