- ask: 'A battery lights one bulb. How much current comes out of the bulb, compared with what goes in?'
  at: {volts: 6, bulbs: 1, point: 6}
  when: shown('here') == shown('first')
  right: Just as much
  believed: A lot less
  other: [A lot more]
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
- ask: 'Three matching party lights are in one loop. How much current does the last light get?'
  at: {volts: 6, bulbs: 3, point: 5}
  when: shown('here') == shown('first')
  right: The same as the first
  believed: Less than the first
  other: [More than the first]
- ask: 'A flashlight is on. How much of the current that leaves the battery comes back to it?'
  at: {volts: 3, bulbs: 1, point: 8}
  when: shown('here') == shown('first')
  right: All of it
  believed: Only some of it
  other: [More than left it]
- ask: 'A loop has two bulbs. A meter reads 6 before the first bulb. What does it read between the bulbs?'
  at: {volts: 3, bulbs: 2, point: 4}
  when: shown('first') == 6 and shown('here') == 6
  right: '6'
  believed: '3'
  other: ['12']
- ask: 'A night light glows. What happens to the current that flows into its bulb?'
  at: {volts: 4.5, bulbs: 1, point: 6}
  when: shown('here') == shown('first')
  right: It all flows out again
  believed: Some of it is used up
  other: [It all stays in the bulb]
- ask: 'A toy has three bulbs in one loop with a battery. Where is the current biggest?'
  at: {volts: 9, bulbs: 3, point: 8}
  when: shown('here') == shown('first')
  right: It is equal all round
  believed: Before the first bulb
  other: [After the last bulb]
