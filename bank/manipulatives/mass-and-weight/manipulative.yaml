title: Take it to the Moon
sentence: My class treats mass and weight as two words for one quantity.
misconception: mass-is-weight
standard: MS-PS2-4
picture: Three spring scales, on Earth, the Moon and Mars. One parcel can be hung from any of them.
height: 292
controls:
  world: {label: World, choices: [Earth, Moon, Mars], start: 0, by_hand: true}
  mass: {label: Mass of the parcel, range: [1, 10, 1], start: 6, unit: kg}
predict:
  ask: You take a sealed {mass} kg parcel from Earth to the Moon. What happens to its mass and its weight?
  at: {world: 1, mass: 6}
  options:
    - {say: Both stay the same, when: shown('mass') == mass and shown('weight') == 10 * mass}
    - {say: Both get smaller, when: shown('mass') < mass and shown('weight') < 10 * mass}
    - {say: Only its weight gets smaller, when: shown('mass') == mass and shown('weight') < 10 * mass}
    - {say: Only its mass gets smaller, when: shown('mass') < mass and shown('weight') == 10 * mass}
  do: Carry the {mass} kg parcel to the spring scale on the Moon.
  why: Nothing was taken out of the parcel. Why does it stretch the spring less?
  because: Mass, in kilograms, is how much matter the parcel has, and that goes wherever it goes. Weight, in newtons, is how hard gravity pulls on it. Earth pulls each kilogram with about 10 N, and the Moon with only 1.6 N. One changed and the other did not, so they are different things.
challenges:
  - {ask: Make a 6 kg parcel weigh between 20 N and 30 N., goal: mass == 6 and world == 2}
  - {ask: Make the parcel weigh exactly 8 N., goal: mass == 5 and world == 1}
  - {ask: "On Mars, hang the greatest mass that weighs less than 2 kg does on Earth.", goal: mass == 5 and world == 2}
probe:
  belief: shown('weight') == 10 * shown('mass')
  invariants:
    - {exact: shown('weight'), equals: mass * (10 if world == 0 else 1.6 if world == 1 else 3.7)}
    - {exact: shown('mass'), equals: mass}
    - {exact: y('pointer') - 42, equals: shown('weight')}
    - {constant: area('parcel'), along: world}
