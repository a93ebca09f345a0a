title: How long is the hypotenuse?
sentence: My students add the two legs of a right-angled triangle to find the hypotenuse.
misconception: hypotenuse-is-sum-of-legs
standard: 8.G.B.7
picture: A right-angled triangle whose hypotenuse and upright leg swing down flat, so that their lengths can be compared. The squares of the three sides then appear below.
height: 358
controls:
  a: {label: Flat leg, range: [1, 12, 1], start: 6}
  b: {label: Upright leg, range: [1, 12, 1], start: 8}
  swing: {label: Swing the sides down, range: [0, 100, 25], start: 0, unit: "%"}
predict:
  ask: A right-angled triangle has legs of {a} and {b}. How long is its hypotenuse?
  at: {a: 6, b: 8, swing: 100}
  options:
    - {say: "Less than {a} + {b}", when: "shown('c') < shown('legs')"}
    - {say: "Exactly {a} + {b}", when: "shown('c') == shown('legs')"}
    - {say: "More than {a} + {b}", when: "shown('c') > shown('legs')"}
  do: With legs of {a} (flat) and {b} (upright), drag the hypotenuse down flat.
  why: Think of walking along both legs, then along the hypotenuse. Why do the distances differ? What does add up exactly?
challenges:
  - {ask: Drag the corners to make a hypotenuse of 5., goal: a * a + b * b == 25}
  - {ask: Make a hypotenuse of exactly 13., goal: a * a + b * b == 169}
  - {ask: Find legs that add up to 14 and give the shortest possible hypotenuse., goal: a == 7 and b == 7}
probe:
  belief: swing < 100 or shown('c') == shown('legs')
  invariants:
    - {exact: shown('legs'), equals: a + b}
    - {exact: shown('c'), equals: sqrt(a * a + b * b), within: 0.0051, when: swing == 100}
    - {exact: length('hypotenuse') ** 2, equals: width('triangle') ** 2 + height('triangle') ** 2}
    - {exact: length('leg') / width('triangle'), equals: b / a}
    - {exact: right('gap'), equals: right('leg'), when: swing == 100}
    - {conserved: [area('square-c'), area('square-b')], equals: area('square-a'), when: swing == 100}
