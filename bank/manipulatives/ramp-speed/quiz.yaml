- ask: Two frictionless slides are the same height. One is steep and one is gentle. A child starts from rest on each. On which is she faster at the bottom?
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
- ask: Parcels slide from rest down two frictionless chutes. One slopes at 20° and drops 2 m. The other slopes at 60° and drops 1.8 m. Which gives more speed at the end?
  at: {first: 20, second: 60, time: 2}
  when: shown('A') > sqrt(2 * 9.8 * 1.8)
  right: The 20° chute
  believed: The 60° chute
  other: [Neither chute]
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
- ask: 'A bead slides from rest down a frictionless wire at 60°, drops 2 m and reaches 6.3 m/s. What does it reach on a wire at 20° that drops 2.2 m?'
  at: {first: 60, second: 20, time: 2}
  when: shown('A') == shown('B') == 6.3
  right: More than 6.3 m/s
  believed: Less than 6.3 m/s
  other: [Exactly 6.3 m/s]
- ask: A designer wants riders to be faster at the end of a frictionless water slide. They start from rest. Which change to the slide works?
  at: {first: 45, second: 60, time: 2}
  when: shown('A') == shown('B')
  right: 'Taller, but less steep'
  believed: 'Steeper, but no taller'
  other: ['Longer, but no taller']
