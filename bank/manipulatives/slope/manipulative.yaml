title: Which line is steeper?
sentence: My students think that a longer line is a steeper line.
misconception: longer-line-is-steeper
standard: 8.EE.B.6
picture: Two lines on a grid, each with its rise, its run and a staircase of steps one square wide. The end of line B can be moved.
height: 306
controls:
  run: {label: Run of line B (across), range: [1, 12, 1], start: 3}
  rise: {label: Rise of line B (up), range: [0, 12, 1], start: 9}
predict:
  ask: Line A goes 2 across and 4 up. Line B goes {run} across and {rise} up. Which is steeper?
  at: {run: 12, rise: 6}
  options:
    - {say: Line A, when: "shown('slope-A') > shown('slope-B')"}
    - {say: Line B, when: "shown('slope-A') < shown('slope-B')"}
    - {say: They are equally steep, when: "shown('slope-A') == shown('slope-B')"}
  do: Drag the end of line B until it goes {run} across and {rise} up.
  why: Look at one step of each staircase. What decides how steep a line is?
challenges:
  - {ask: Give line B a slope of 1., goal: rise == run}
  - {ask: "Make line B longer than line A, but exactly as steep.", goal: rise == 2 * run and run > 2}
  - {ask: "Make line B shorter than line A, but steeper.", goal: rise > 2 * run and run * run + rise * rise < 20}
probe:
  belief: shown('length-B') <= shown('length-A') or shown('slope-B') > shown('slope-A')
  invariants:
    - {exact: shown('slope-B') * run, equals: rise}
    - {exact: shown('slope-A'), equals: 2}
    - {exact: dy('B') / dx('B'), equals: shown('slope-B')}
    - {exact: dy('guide') / dx('guide'), equals: dy('A') / dx('A')}
    - {exact: dx('B') / dx('A'), equals: run / 2}
    - {exact: shown('length-B'), equals: 2 * length('B') / dx('A'), within: 0.051}
    - {falls: shown('slope-B'), along: run, when: rise > 0}
    - {rises: shown('length-B'), along: run, when: run > 1}
matching:
  needs:
    - 'slope|steep|gradient|\brise\b.*\brun\b|\brun\b.*\brise\b|rate of change|change in y|\bup\b.*\bacross\b|\bacross\b.*\bup\b|\bincline of|\bflatter|\by2 - y1|slant|climb|coefficient|delta y|\by ?= ?-?\d*x.*\by ?= ?-?\d*x|\btilt\w* (?:a|the) line'
    - '^(?!.*(?:friction|fallac|\broll|kinetic|potential energy|accelerat|tangent|derivative|(?:distance|position|speed|velocity).time|perpendicular))'
  numbers:
    - 'rises? (?:of |is |= ?)?{rise}\D+runs? (?:of |is |= ?)?{run}'
    - 'runs? (?:of |is |= ?)?{run}\D+rises? (?:of |is |= ?)?{rise}'
    - '{rise} up\D+{run} (?:across|along|right)'
    - '{run} (?:across|along|right)\D+{rise} up'
    - 'up {rise}\D+(?:across|along|over|right|every) {run}'
    - '(?:across|along|over|right) {run}\D+up {rise}'
  phrasings:
    - slope
    - rise over run
    - finding the gradient of a straight line
    - They pick the longer line when I ask which is steeper
    - Students think the line that goes higher has the greater slope
    - Kids work out run over rise instead of rise over run
    - A rise of 6 and a run of 8 must be steeper than a rise of 4 and a run of 2, they say
    - Why is the slope the same between any two points on a line?
    - Similar slope triangles give the same ratio
    - My class thinks that extending a line changes its gradient
    - steepness as a ratio
    - They only look at the rise and ignore the run
    - What does it mean for a line to go up 3 for every 4 across?
    - Compare the steepness of a long ramp and a short staircase
    - Year 8 do not see that gradient is the change in y divided by the change in x
    - Hassan says a line that climbs 10 over 20 is steeper than one that climbs 3 over 1
    - Let them move the end of a line and see the rise, the run and the slope update
    - They think a short segment cannot be as steep as a long one
    - A taller hill is always a steeper hill to them
    - Two segments lie on the same line and they give the longer one a bigger gradient
    - They put the x difference on top when finding slope from two points
    - slope as a constant rate of change
    - Which roof or wheelchair ramp is steeper?
    - They confuse the height of a line with its steepness
    - what m means in a straight-line graph
    - a staircase of unit steps under a line on a grid
    - comparing gradients
    - A big slope triangle gives a bigger slope than a small one, says Wren
    - They count only how far the line goes up
    - drag points on a coordinate grid to make a line steeper or flatter
    - They cannot tell me whether y = 3x or y = 7x goes up faster
    - The coefficient of x means nothing to them on a graph
    - how quickly a straight line climbs
    - A road that gains 100 m over 5 km is steeper than one that gains 20 m over 100 m, they say
    - From (1, 2) to (5, 4) Zed gets a gradient of 2
    - I drew more of the same line and they said it had got steeper
    - A long escalator must be steeper than a short stepladder
    - delta y over delta x
    - positive, negative and zero gradients
    - Could they tilt a line and watch the number m change?
    - They choose the path that ends higher as the steeper one
    - up 2 along 1 and up 6 along 3 are the same slant
    - We've started straight-line graphs and they pick whichever line is drawn longest as the steepest. I'd like them to play with how much it goes up for each step along.
