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
matching:
  needs: ['pythag|hypot[ea]n|right[- ](?:angled? )?triangle|\blegs\b|diagonal|longest side|(?:\^2|squared) ?(?:=|equals|is) ?c|a ?\+ ?b ?= ?c\b|\d - \d+ - \d+ triangle', '^(?!.*(?:\bsine?\b|\bcos|\btan(?:gent)?\b|\btrig|sohcahtoa))']
  numbers:
    - '(?:legs|sides)(?: of| are| measuring)?(?: lengths?)? {a}(?: ?[a-z]+)?(?: and|,) {b}'
    - 'a ?= ?{a}\D+b ?= ?{b}'
    - '{a}(?: -|,) {b}(?: -|,) \d+'
    - '{a}(?:\^2| squared) ?(?:\+|plus) ?{b}(?:\^2| squared)'
    - '{a}(?: ?[a-z]+)? (?:by|×|\+|and) {b}'
  phrasings:
    - Pythagoras
    - the Pythagorean theorem
    - finding the hypotenuse of a right triangle
    - With legs 3 and 4 they say the hypotenuse is 7
    - Students think a + b = c in a right-angled triangle
    - Kids forget to square the sides before adding in Pythagoras
    - They get 14 for the longest side when the other sides are 6 and 8
    - Why is a² + b² = c²?
    - Show that the squares on the legs add up to the square on the hypotenuse
    - My class thinks cutting along the diagonal of a field is as far as walking along two sides
    - the 3-4-5 triangle
    - They square root a² + b² = c² term by term
    - The hypotenuse is shorter than the two legs together
    - Year 9 just add the two shorter sides of a right-angled triangle
    - Pythagorean triples such as 5, 12, 13
