- ask: 'A battery lights one bulb. How much current comes out of the bulb, compared with what goes in?'
  at: {volts: 6, bulbs: 1, point: 6}
  when: shown('here') == shown('first')
  right: Just as much
  believed: Not as much
  other: [Even more]
- ask: 'A meter reads 12 just before a bulb. What does it read just after the bulb?'
  at: {volts: 3, bulbs: 1, point: 5}
  when: shown('first') == 12 and shown('here') == 12
  right: '12'
  believed: '6'
  other: ['18']
- ask: 'Two matching bulbs are in one loop with a battery. The current reaches bulb A first. Which is brighter?'
  at: {volts: 6, bulbs: 2, point: 4}
  when: shown('here') == shown('first')
  right: Neither bulb
  believed: Bulb A
  other: [Bulb B]
- ask: 'Two different bulbs are in one loop. The current reaches the red one first, and it is a little brighter than the blue one. You swap their places. Which is brighter now?'
  at: {volts: 6, bulbs: 2, point: 4}
  when: shown('here') == shown('first')
  right: The red bulb
  believed: The blue bulb
  other: [Neither bulb]
- ask: 'A flashlight is on. How much of the current that leaves the battery comes back to it?'
  at: {volts: 3, bulbs: 1, point: 8}
  when: shown('here') == shown('first')
  right: All of it
  believed: Only some of it
  other: [More than left it]
- ask: 'In loop A, a current of 12 leaves the battery and goes through three bulbs. In loop B, a current of 10 leaves the battery and goes through one bulb. Which battery gets more current back?'
  at: {volts: 9, bulbs: 3, point: 8}
  when: shown('first') == 12 and shown('here') > 10
  right: The one in loop A
  believed: The one in loop B
  other: [They get the same]
- ask: A night light glows. What does its bulb take out of the circuit?
  at: {volts: 4.5, bulbs: 1, point: 6}
  when: shown('here') == shown('first')
  right: 'Energy, but no current'
  believed: 'Energy, and some current'
  other: [No energy and no current]
- ask: 'A buzzer sounds if it gets a current of 10 or more. It is in one loop with three bulbs and a battery, and a current of 12 leaves the battery. Where in the loop could the buzzer be sounding?'
  at: {volts: 9, bulbs: 3, point: 8}
  when: shown('first') == 12 and shown('here') >= 10
  right: Before or after the bulbs
  believed: 'Before the bulbs, but not after'
  other: ['After the bulbs, but not before']
