title: Squaring a sum
sentence: My students think that (a + b)² is the same as a² + b².
misconception: square-distributes-over-sum
standard: HSA-APR.C.4
picture: A square of side a + b, cut where a meets b. Below it, a bar for its whole area lies above a dashed bar for a² + b².
height: 340
controls:
  a: {label: Length a, range: [1, 10, 1], start: 5}
  b: {label: Length b, range: [0, 8, 1], start: 0}
predict:
  ask: What is ({a} + {b})²?
  at: {a: 5, b: 3}
  number: shown('whole')
  options:
    - {say: "Less than {a}² + {b}²", when: "shown('whole') < shown('squares')"}
    - {say: "Exactly {a}² + {b}²", when: "shown('whole') == shown('squares')"}
    - {say: "More than {a}² + {b}²", when: "shown('whole') > shown('squares')"}
  do: With a at {a}, drag the bottom corner of the square until b is {b}.
  why: Which pieces of the whole square does a² + b² count, and which does it leave out?
  because: (a + b)² is the area of a square whose side is a + b. That square holds a², b², and also two rectangles of area ab. Squaring each part leaves out both rectangles. So (a + b)² = a² + 2ab + b².
challenges:
  - {ask: Make the whole square’s area 100., goal: a + b == 10}
  - {ask: Make (a + b)² exactly 24 more than a² + b²., goal: a * b == 12}
  - {ask: Make a² + b² exactly half of (a + b)²., goal: a == b}
probe:
  belief: shown('whole') == shown('squares')
  invariants:
    - {exact: shown('whole'), equals: a * a + 2 * a * b + b * b}
    - {exact: shown('whole') - shown('squares'), equals: 2 * a * b}
    - {conserved: [area('square'), area('extra')], equals: area('whole')}
    - {exact: area('square') / area('whole'), equals: shown('squares') / shown('whole')}
    - {exact: width('guess') / width('bar'), equals: area('square') / area('whole')}
    - {exact: width('whole'), equals: height('whole')}
