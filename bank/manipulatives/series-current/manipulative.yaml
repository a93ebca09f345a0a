title: Follow the current round
sentence: My students think that a bulb uses up the current.
misconception: bulb-uses-up-current
standard: 4-PS3-2
picture: A battery and glowing bulbs in one loop of wire, and a box of spare bulbs. A meter's dial shows the current at any of eight numbered points.
height: 274
controls:
  volts: {label: Battery strength, values: [1.5, 3, 4.5, 6, 9, 12], start: 12}
  bulbs: {label: Bulbs, range: [1, 3, 1], start: 2, by_hand: true}
  point: {label: Meter at point, range: [1, 8, 1], start: 1}
predict:
  ask: Current flows round a {bulbs}-bulb loop. Point 1 is before any bulb, and point 8 is after every bulb. How much current flows at point {point}?
  at: {volts: 12, bulbs: 2, point: 8}
  options:
    - {say: None, when: "shown('here') == 0"}
    - {say: "Some, but less than at point 1", when: "0 < shown('here') < shown('first')"}
    - {say: The same as at point 1, when: "shown('here') == shown('first')"}
    - {say: More than at point 1, when: "shown('here') > shown('first')"}
  do: With a {bulbs}-bulb loop and the battery at {volts}, drag the blue dot to point {point}. Watch the meter.
  why: The bulbs give out light, but the current is not used up. What do the bulbs get from the battery?
  because: Current goes round the loop like a bike chain. The chain carries energy from your feet to the wheel, but no chain gets used up. In the same way, current carries energy from the battery to the bulbs. The energy leaves as light and heat. All of the current goes on round.
challenges:
  - {ask: "Put in a third bulb, and move the meter to between two bulbs.", goal: bulbs == 3 and 4 <= point <= 5}
  - {ask: Make the biggest current that you can., goal: bulbs == 1 and volts == 12}
  - {ask: "With three bulbs, make the meter read 12 at point 8.", goal: bulbs == 3 and volts == 9 and point == 8}
probe:
  belief: point < 6 or shown('here') < shown('first')
  invariants:
    - {exact: shown('here'), equals: 4 * volts / bulbs, within: 0.051}
    - {exact: shown('first'), equals: shown('here')}
    - {exact: shown('dial'), equals: shown('here')}
    - {exact: "atan2(dy('needle'), dx('needle'))", equals: "170 - 160 * volts / bulbs / max(12, volts)"}
    - {exact: count('bulb'), equals: bulbs}
    - {conserved: [count('bulb'), count('spare')], equals: 3}
