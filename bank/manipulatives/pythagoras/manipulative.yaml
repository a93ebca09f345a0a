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
  needs:
    - 'pythag|hypot[ea]n|right[- ](?:angled? )?triangle|\blegs\b|diagonal|(?:long(?:est)?|short(?:er)?|slant\w*) sides?|(?:\^2|squared) ?(?:=|equals|is) ?c|^a(?:\^2| squared) (?:\+|plus) b(?:\^2| squared)\W*$|a ?\+ ?b ?= ?c\b|\d - \d+ - \d+ triangle|ladder|\bkite|\bup\b.*(?:across|along|away|\bout\b)|cornerwise|opposite corner|short.?cut|crow flies|corner to corner|(?:north|south).*(?:east|west)|(?:east|west).*(?:north|south)|squares? .*(?:on|of) .*\bsides?\b|^(?=.*triangle).*(?:theorem|right angle|90|3rd side|missing side|squar)|distance formula'
    - '^(?!.*(?:\bsine?\b|\bcos(?:ine)?\b|\btan(?:gent)?\b|\btrig|sohcahtoa))'
  numbers:
    - '(?:legs|sides)(?: of| are| measuring)?(?: lengths?)? {a}(?: ?[a-z]+)?(?: and|,) {b}'
    - 'a ?= ?{a}\D+b ?= ?{b}'
    - '{a}(?: -|,) {b}(?: -|,) \d+'
    - '{a}(?:\^2| squared) ?(?:\+|plus) ?{b}(?:\^2| squared)'
    - '{a}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? (?:north|south|east|west|out|across|along),? (?:and |then |and then )?{b}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? (?:north|south|east|west|up)'
    - '^(?!.*hypotenuse (?:of |is )?\d+\D+\d)\D*{a}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? (?:by|×|\+|and) {b}'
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
    - Kira says a right triangle with sides 9 and 12 has a third side of 21
    - Go 3 blocks north and 4 blocks east, and they say that you are 7 blocks away as the crow flies
    - Let them drag the legs of a right triangle and see the squares on all three sides
    - A ladder's foot is 5 feet from a wall and it reaches 12 feet up, so they make it 17 feet long
    - A TV is 16 inches by 12 inches and they give 28 for the diagonal
    - They recite a squared plus b squared equals c squared and then just add a and b
    - The shortcut across the park saves nothing, they say
    - They think the squares and the square root cancel, leaving the sum of the sides
    - a visual proof of Pythagoras' theorem
    - finding the missing side of a right-angled triangle
    - The slanted side equals the other two put together, in their minds
    - corner to corner across a rectangle
    - Eighth graders see the theorem as a formula and not as areas of squares
    - the straight-line distance between two points from the across and the up
    - They stop at 25 and forget the square root for the hypotenuse
    - Walk 30 m along and 40 m up the side, and they make the straight way back 70 m
    - The sloping edge of a ramp 12 long and 5 high is 17, says Gus
    - They think crossing the pitch cornerwise is no shorter than going round the edge
    - sides 8 and 15, so c = 23
    - "A wire from the top of a pole to a peg: they add the height to the ground distance"
    - why two small squares fill the big square on a right triangle
    - They get the side opposite the right angle by totalling the other two
    - How long is the brace across a rectangular gate?
    - "A boat sails 5 km south and 12 km west: how far is it from port?"
    - Could they resize a triangle with a square corner and compare the three squares?
    - They know the a squared b squared chant and have no picture of it
    - I asked how far the dog runs if it cuts straight over the field while its owner walks the two edges. They added the two edges and said it's the same either way.
    - a² + b²
    - a squared plus b squared is c squared
    - A zip wire drops 9 m over 12 m of ground, and they add to get 21 m of cable
    - A drone is 6 m up and 8 m away, so they say it is 14 m from us
