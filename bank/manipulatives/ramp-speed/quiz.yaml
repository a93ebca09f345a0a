- ask: 'Two frictionless slides are the same height. One is steep and one is gentle. On which is a child faster at the bottom?'
  at: {first: 60, second: 20, time: 2}
  when: shown('A') == shown('B')
  right: Neither slide
  believed: The steep slide
  other: [The gentle slide]
- ask: 'A block slides from rest down a frictionless 30° ramp and reaches 6.3 m/s. What does it reach on a 60° ramp of the same height?'
  at: {first: 30, second: 60, time: 2}
  when: shown('A') == shown('B') == 6.3
  right: 6.3 m/s
  believed: 10.9 m/s
  other: [3.6 m/s]
- ask: 'Two sleds start from rest at the same height on frictionless ice. How does the one on the steeper slope reach the bottom?'
  at: {first: 45, second: 20, time: 2}
  when: shown('A') == shown('B') and shown('finish-A') < shown('finish-B')
  right: 'Sooner, at the same speed'
  believed: 'Sooner, at a higher speed'
  other: ['Later, at the same speed']
- ask: 'A frictionless parcel chute is made longer and gentler, with the same drop. What happens to a parcel''s speed at the end?'
  at: {first: 40, second: 20, time: 2}
  when: shown('A') == shown('B')
  right: It stays the same
  believed: It gets lower
  other: [It gets higher]
- ask: 'Matching ice cubes slide from rest down a 20° and a 40° frictionless tray, from the same height. Which ends with more kinetic energy?'
  at: {first: 20, second: 40, time: 2}
  when: width('kinetic-A') == width('kinetic-B')
  right: Neither of the cubes
  believed: The one on the 40° tray
  other: [The one on the 20° tray]
- ask: 'A skier starts from rest and drops 2 m on a frictionless slope. What decides her final speed?'
  at: {first: 30, second: 45, time: 2}
  when: shown('A') == shown('B')
  right: How far down she drops
  believed: How steep the slope is
  other: [How long the slope is]
- ask: 'A bead slides from rest down a frictionless wire. The wire''s angle is doubled, with the same drop. What is the final speed now?'
  at: {first: 30, second: 60, time: 2}
  when: shown('A') == shown('B')
  right: The same as before
  believed: About twice as much
  other: [About half as much]
- ask: 'A designer wants a frictionless water slide to end faster. She makes it steeper, but no taller. What happens to the final speed?'
  at: {first: 45, second: 60, time: 2}
  when: shown('A') == shown('B')
  right: It does not change
  believed: It goes up a lot
  other: [It goes down a little]
