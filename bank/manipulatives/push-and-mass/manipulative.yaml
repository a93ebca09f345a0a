title: Same push, more mass
sentence: My class expects a loaded cart to gain speed just as quickly as an empty one when both get the same push.
misconception: same-push-same-acceleration
standard: MS-PS2-2
picture: Two carts are pushed from rest along tracks with no friction. Blocks can be stacked on the bottom one.
height: 232
controls:
  mass: {label: Mass of the bottom cart, range: [4, 16, 4], start: 4, unit: kg, by_hand: true}
  time: {label: Time, range: [0, 2, 0.2], start: 0, unit: s, play: true, seconds: 2}
  push: {label: Push on the top cart, values: [3, 4, 6, 9, 12], start: 12, unit: N}
predict:
  ask: With no friction, a 12 N push takes a 4 kg cart from rest to 6 m/s in 2 s. The same push acts on a {mass} kg cart. How fast is it going after {time} s?
  at: {mass: 12, time: 2, push: 12}
  number: shown('lower')
  unit: m/s
  options:
    - {say: 2 m/s, when: shown('lower') == 2}
    - {say: 6 m/s, when: shown('lower') == 6}
    - {say: 18 m/s, when: shown('lower') == 18}
  do: Stack blocks until the bottom cart is {mass} kg. Keep both pushes at {push} N, and press Play.
  why: The pushes were equal. Why did the loaded cart gain less speed?
  because: The push has to speed up every kilogram. Shared among three times as many kilograms, it gives each a third as much, so the cart gains speed a third as quickly. Acceleration is force divided by mass.
challenges:
  - {ask: Get the bottom cart going at exactly half the top cart's speed., goal: time > 0 and push * mass == 96}
  - {ask: Make an 8 kg cart keep level with the top cart as they move., goal: time > 0 and mass == 8 and push == 6}
  - {ask: Make both carts reach 1.5 m/s at the 2 s mark., goal: time == 2 and mass == 16 and push == 3}
probe:
  belief: push != 12 or shown('lower') == shown('upper')
  invariants:
    - {exact: shown('lower') * mass, equals: 12 * time}
    - {exact: shown('upper') * 4, equals: push * time}
    - {exact: (left('lower') - 58) / 38, equals: 6 * time * time / mass}
    - {exact: 4 + 4 * count('load'), equals: mass}
    - {exact: dx('upper-push') / dx('lower-push'), equals: push / 12}
