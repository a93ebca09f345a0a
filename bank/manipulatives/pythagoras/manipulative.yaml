title: How long is the hypotenuse?
sentence: My students add the two legs of a right-angled triangle to find the hypotenuse.
misconception: hypotenuse-is-sum-of-legs
standard: 8.G.B.7
picture: A right-angled triangle with a square on each side. The hypotenuse swings down beside a dashed line as long as both legs. The two smaller squares are cut into five tiles, which slide over and fill the largest.
height: 326
controls:
  a: {label: Flat leg, range: [1, 12, 1], start: 6}
  b: {label: Upright leg, range: [1, 12, 1], start: 8}
  swing: {label: Swing the sides down, range: [0, 100, 25], start: 0, unit: "%"}
  slide: {label: Slide the tiles, range: [0, 100, 25], start: 0, unit: "%", play: true, seconds: 2}
predict:
  ask: A right-angled triangle has legs of {a} and {b}. How long is its hypotenuse?
  at: {a: 6, b: 8, swing: 100}
  number: shown('c')
  options:
    - {say: "Less than {a} + {b}", when: "shown('c') < shown('legs')"}
    - {say: "Exactly {a} + {b}", when: "shown('c') == shown('legs')"}
    - {say: "More than {a} + {b}", when: "shown('c') > shown('legs')"}
  do: With legs of {a} (flat) and {b} (upright), drag the green dot to swing the hypotenuse down flat.
  why: The lengths do not add up. Now drag the dot in the smallest square to slide the tiles. What does add up?
  because: The hypotenuse is the straight way between two corners, so it is shorter than going along both legs. It is the squares that add up. The tiles from the two smaller squares exactly fill the largest, so c² = {a}² + {b}², and c is the square root of that.
challenges:
  - {ask: Make a hypotenuse of 5., goal: a * a + b * b == 25, at: {a: 3, b: 4}}
  - {ask: Make a hypotenuse of exactly 13., goal: a * a + b * b == 169, at: {a: 5, b: 12}}
  - {ask: Find legs that add up to 14 and give the shortest possible hypotenuse., goal: a == 7 and b == 7, at: {a: 7, b: 7}}
probe:
  belief: swing < 100 or shown('c') == shown('legs')
  invariants:
    - {exact: shown('legs'), equals: a + b}
    - {exact: shown('c'), equals: sqrt(a * a + b * b), within: 0.0051, when: swing == 100}
    - {exact: length('hypotenuse') ** 2, equals: width('triangle') ** 2 + height('triangle') ** 2}
    - {exact: length('leg') / width('triangle'), equals: b / a}
    - {exact: right('guess'), equals: right('leg'), when: swing == 100}
    - {conserved: [area('square-a'), area('square-b')], equals: area('square-c'), within: 0.01}
    - {exact: area('tile'), equals: area('square-c'), within: 0.01}
    - {exact: width('tile') + height('tile'), equals: width('square-c') + height('square-c'), when: slide == 100}
    - {exact: shown('area'), equals: a * a + b * b, when: slide == 100}
