title: Which box is the better buy?
sentence: My students think that the bigger box is always the better buy.
misconception: bigger-is-better-buy
standard: 6.RP.A.3b
picture: A small box and a big box of rice on a shelf, each with a price tag. Dropping a tag on its box shares the dollars equally among its kilograms. A dashed outline marks where the big box's coins would have to end for it to be cheaper.
height: 282
controls:
  price: {label: Price of the big box, range: [7, 24, 1], start: 20, unit: dollars}
  size: {label: Size of the big box, range: [3, 6, 1], start: 5, unit: kg}
  small: {label: The small box’s price, choices: [On its tag, Shared out], start: 0, by_hand: true}
  big: {label: The big box’s price, choices: [On its tag, Shared out], start: 0, by_hand: true}
predict:
  ask: A 2 kg box of rice costs $6. A {size} kg box of the same rice costs ${price}. Which is the better buy?
  at: {price: 20, size: 5, small: 1, big: 1}
  options:
    - {say: The big box, when: "shown('big') < shown('small')"}
    - {say: The small box, when: "shown('big') > shown('small')"}
    - {say: They are equally good, when: "shown('big') == shown('small')"}
  do: Keep the big box at {size} kg for ${price}. Drag each price tag onto its box.
  why: The big box holds more rice. Why is that not enough to tell which is the better buy?
  because: A bigger box holds more, but it costs more too. To compare fairly, share each price among the kilograms, and see what 1 kg costs. The box with fewer dollars for each kilogram is the better buy. It can be the big one or the small one.
challenges:
  - {ask: Make the big box the better buy., goal: price < 3 * size}
  - {ask: Make the two boxes equally good buys., goal: price == 3 * size}
  - {ask: Make the big box cost exactly 50 cents less for each kilogram than the small box., goal: 2 * price == 5 * size}
probe:
  belief: small + big < 2 or shown('big') < shown('small')
  invariants:
    - {exact: shown('small'), equals: 3, when: small == 1}
    - {exact: shown('big'), equals: price / size, within: 0.0051, when: big == 1}
    - {exact: area('big-coin') / (64 * pi), equals: price, within: 0.1, when: big == 1}
    - {exact: area('small-coin') / (64 * pi), equals: 6, when: small == 1}
    - {exact: area('big-box') / area('small-box'), equals: size / 2}
