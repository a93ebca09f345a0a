title: Stretch the arms
sentence: My students think that an angle with longer arms is a bigger angle.
misconception: longer-arms-bigger-angle
standard: 4.MD.C.5
picture: An angle on a protractor. One handle makes both arms longer and the other turns an arm. A dashed line joins the tips.
height: 244
controls:
  length: {label: Length of the arms, range: [2, 10, 1], start: 4, unit: cm}
  opening: {label: Turn the arm, range: [10, 180, 5], start: 50, unit: °}
predict:
  ask: An angle of {opening}° has arms 4 cm long. You make them {length} cm long, without turning them. What happens to the angle?
  at: {length: 10, opening: 50}
  options:
    - {say: It gets smaller, when: "shown('angle') < opening"}
    - {say: It stays the same, when: "shown('angle') == opening"}
    - {say: It gets bigger, when: "shown('angle') > opening"}
  do: With the angle at {opening}°, drag the flat arm until it is {length} cm long.
  why: What changed as you stretched the arms, and what did not? What does an angle measure?
challenges:
  - {ask: Make a right angle., goal: opening == 90}
  - {ask: Make an angle of more than 90° whose tips are less than 4 cm apart., goal: opening > 90 and 2 * length * sin(opening / 2) < 3.95}
  - {ask: Make the gap between the tips exactly as long as one arm., goal: opening == 60}
probe:
  belief: length <= 4 or shown('angle') > opening
  invariants:
    - {exact: shown('angle'), equals: opening}
    - {exact: "atan2(abs(dy('arm')), dx('arm'))", equals: shown('angle')}
    - {exact: dy('base'), equals: 0}
    - {exact: length('arm'), equals: length('base')}
    - {constant: length('arm') / length}
    - {exact: shown('gap'), equals: 2 * length * sin(opening / 2), within: 0.051}
    - {exact: length * length('gap') / length('base'), equals: shown('gap'), within: 0.051}
matching:
  needs:
    - '\bangles?\b|protractor|\bdegrees\b|°|\bcorners?\b|\brays\b|\barms\b'
    - '^(?!.*(?:triangle|polygon|parallel|launch|projectile|reflection|refraction|incidence|radian|\btrig|\bsine\b|\bramp|[ie][nx]terior|(?:supp|comp)lementary))'
  numbers:
    - '{opening} ?(?:°|-?deg)'
    - 'angles? of {opening}'
  phrasings:
    - the size of an angle
    - Longer arms make a bigger angle
    - angles as an amount of turn
    - Kids pick the angle drawn with longer lines as the larger one
    - They say a 30 degree angle with long rays is bigger than one with short rays
    - Does the length of the sides change an angle?
    - Students measure the gap between the ends of the lines instead of the angle
    - My class will not extend the arms to reach the protractor scale in case the angle changes
    - What does an angle actually measure?
    - Two 45° angles look different to them because one is drawn larger
    - comparing angles with different arm lengths
    - They think a small right angle is less than a big right angle
    - Year 4 believe that zooming in on an angle makes it more degrees
    - introducing degrees and the protractor
    - An angle is how far open the rays are, not how long they are
    - Aisha ranks angles by how long the lines are
    - Two angles are both 60°, but Noah insists that the one with 10 cm sides is bigger
    - Let them stretch the rays and see that the protractor reading stays put
    - "The hands of Big Ben and of a wristwatch at three o'clock: they say the clock tower has the larger angle"
    - They think a corner drawn large has more degrees than the same corner drawn small
    - An angle is rotation, not distance
    - A wide door and a narrow door are opened equally far, and they say that the wide one turned through a greater angle
    - He chose a long skinny 20° angle over a short stubby 70° one
    - They judge an angle by the size of the arc or the space that it takes up on the page
    - On the whiteboard the angle is huge and on their worksheet it is tiny, so they expect different measurements
    - I want an angle whose arms can be dragged longer and shorter, and opened and closed
    - Fourth graders need to see that the opening is what counts and not the line segments
    - measuring angles
    - Extending the legs of an angle does not make it wider
    - My class thinks an angle shrinks if you rub out part of its lines
    - I drew the same corner twice, once tiny and once across the whole board, and they voted for the big drawing
    - Big scissors and little scissors are open equally wide, but they say that the big pair is more open
    - A slice from a large pizza must have a wider tip than the same slice of a small one, they say
    - Trimming the lines turned 50 degrees into 25, according to Ben
    - They think a magnifying glass makes a 40° angle into 80°
    - To them a wider angle is one that uses more ink
    - "Two sticks hinged at one end: does swapping in longer sticks change how much they have turned?"
    - angle size does not depend on ray length
    - They hold a ruler across the open end of the V to decide which is wider
    - A long thin wedge beats a short fat one whenever I ask which has more turn
    - what one degree of turn means
    - Could they swing one ray about the vertex and read off the measure?
    - We chalked a huge corner on the playground and compared it with the identical one on a sticky note. Not one child would accept that they were the same angle.
