- ask: 'A cyclist speeds up from 4 m/s to 8 m/s. What happens to her kinetic energy?'
  at: {speed: 4, factor: 2}
  when: shown('ratio') == 4
  right: It is 4 times as much
  believed: It is 2 times as much
  other: [It is 8 times as much]
- ask: 'A ball has 10 J of kinetic energy. How much does it have at three times the speed?'
  at: {speed: 5, factor: 3}
  when: 10 * shown('ratio') == 90
  right: 90 J
  believed: 30 J
  other: [270 J]
- ask: 'A car at 10 m/s brakes to a stop in 10 m. How far does it need at 20 m/s, with the same braking force?'
  at: {speed: 10, factor: 2}
  when: shown('stop-A') == 10 and shown('stop-B') == 40
  right: 40 m
  believed: 20 m
  other: [30 m]
- ask: 'A skater has 800 J of kinetic energy. He slows to half his speed. How much does he have now?'
  at: {speed: 6, factor: 0.5}
  when: 800 * shown('ratio') == 200
  right: 200 J
  believed: 400 J
  other: [600 J]
- ask: 'A toy train has 1 J of kinetic energy at 2 m/s. How much does it have at 8 m/s?'
  at: {speed: 2, factor: 4}
  when: shown('ratio') == 16
  right: 16 J
  believed: 4 J
  other: [64 J]
- ask: 'A van has 200 kJ of kinetic energy at 20 m/s. How much does it have at 30 m/s?'
  at: {speed: 20, factor: 1.5}
  when: shown('block') * shown('ratio') == 450
  right: 450 kJ
  believed: 300 kJ
  other: [600 kJ]
- ask: 'A puck slides 2 m before friction stops it. It is hit again, three times as fast. How far does it slide?'
  at: {speed: 3, factor: 3}
  when: 2 * width('skid-B') / width('skid-A') == 18
  right: 18 m
  believed: 6 m
  other: [12 m]
- ask: 'A runner wants four times her kinetic energy. How fast must she run?'
  at: {speed: 3, factor: 2}
  when: shown('ratio') == 4
  right: 2 times as fast
  believed: 4 times as fast
  other: [16 times as fast]
