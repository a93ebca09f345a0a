title: Follow the current round
sentence: My students think that a bulb uses up the current.
misconception: bulb-uses-up-current
standard: 4-PS3-2
picture: A battery and bulbs in one loop, an ammeter that moves between eight numbered points, and a bar for the current measured at each.
height: 380
controls:
  volts: {label: Battery, values: [1.5, 3, 4.5, 6, 9, 12], start: 12, unit: V}
  bulbs: {label: Bulbs, range: [1, 3, 1], start: 2}
  point: {label: Ammeter at point, range: [1, 8, 1], start: 1}
predict:
  ask: In a {bulbs}-bulb series circuit, point 1 is before any bulb and point 8 is after every bulb. How large is the current at point {point}?
  at: {volts: 12, bulbs: 2, point: 8}
  options:
    - {say: Zero, when: "shown('here') == 0"}
    - {say: "Less than at point 1, but not zero", when: "0 < shown('here') < shown('first')"}
    - {say: The same as at point 1, when: "shown('here') == shown('first')"}
    - {say: More than at point 1, when: "shown('here') > shown('first')"}
  do: With the battery at {volts} V and the number of bulbs at {bulbs}, drag the ammeter round the loop to point {point}.
  why: The bulbs give out light, so they must get something from the battery. What changes round the loop, and what does not?
challenges:
  - {ask: "With three bulbs, measure the current between two of them.", goal: bulbs == 3 and 4 <= point <= 5}
  - {ask: Make a current of 0.60 A flow back into the battery at point 8., goal: volts == 3 * bulbs and point == 8}
  - {ask: Find a point where each coulomb has exactly a third of its energy left., goal: bulbs == 3 and point == 5}
probe:
  belief: point < 6 or shown('here') < shown('first')
  invariants:
    - {exact: shown('here'), equals: volts / bulbs / 5, within: 0.0051}
    - {exact: shown('here'), equals: shown('first')}
    - {constant: height('bar'), along: point}
    - {exact: height('bar') / 36, equals: shown('here'), within: 0.0051}
    - {exact: count('bulb'), equals: bulbs}
    - {exact: shown('energy'), equals: volts, when: point <= 3}
    - {exact: shown('energy'), equals: 0, when: point >= 6}
