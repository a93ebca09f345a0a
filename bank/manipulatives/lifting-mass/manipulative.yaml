title: Same height, more mass
sentence: My class says that two things at the same height store the same potential energy, whatever their masses.
misconception: potential-energy-ignores-mass
standard: MS-PS3-2
picture: Blocks of 1 kg stand on a lift. Under each is one 10 J token for every metre that it has been raised.
height: 274
controls:
  mass: {label: Mass on the lift, range: [1, 5, 1], start: 1, unit: kg, by_hand: true}
  height: {label: Height, range: [0, 5, 1], start: 3, unit: m}
predict:
  ask: Lifting 1 kg to a height of 3 m stores 30 J of potential energy. How much is stored by lifting {mass} kg to {height} m?
  at: {mass: 4, height: 3}
  number: shown('energy')
  unit: J
  options:
    - {say: 30 J, when: shown('energy') == 30}
    - {say: 70 J, when: shown('energy') == 70}
    - {say: 120 J, when: shown('energy') == 120}
  do: Keep the lift at {height} m. Drag blocks up onto it until it holds {mass} kg.
  why: The height did not change. Where did the extra energy come from?
  because: You had to lift every block. Raising 1 kg by 1 m takes about 10 J, and each block stores its own share. Four blocks store four times as much as one. So potential energy depends on mass as well as height.
challenges:
  - {ask: Store exactly 60 J., goal: mass * height == 6}
  - {ask: Store 100 J with the lift lower than 3 m., goal: mass * height == 10 and height < 3}
  - {ask: "Store twice as much as 2 kg does at 4 m, without going any higher.", goal: mass * height == 16 and height <= 4}
probe:
  belief: shown('energy') == 10 * height
  invariants:
    - {exact: shown('energy'), equals: 10 * mass * height}
    - {exact: 10 * count('energy'), equals: shown('energy')}
    - {exact: count('block'), equals: mass}
    - {exact: (220 - bottom('block')) / 36, equals: height}
