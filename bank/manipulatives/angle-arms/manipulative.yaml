title: Stretch the arms
sentence: My students think that an angle with longer arms is a bigger angle.
misconception: longer-arms-bigger-angle
standard: 4.MD.C.5
picture: An angle on a protractor. One handle makes both arms longer and the other turns an arm. A dashed line joins the tips.
height: 222
controls:
  length: {label: Length of the arms, range: [2, 10, 1], start: 4, unit: cm}
  opening: {label: Turn the arm, range: [10, 180, 5], start: 50, unit: °}
predict:
  ask: An angle of {opening}° has arms 4 cm long. You make them {length} cm long, without turning them. How big is the angle now?
  at: {length: 10, opening: 50}
  number: shown('angle')
  unit: °
  options:
    - {say: "Less than {opening}°", when: "shown('angle') < opening"}
    - {say: "Exactly {opening}°", when: "shown('angle') == opening"}
    - {say: "More than {opening}°", when: "shown('angle') > opening"}
  do: With the angle at {opening}°, drag the flat arm until it is {length} cm long.
  why: What changed as you stretched the arms, and what did not? What does an angle measure?
  because: An angle measures how far one arm is turned from the other. Longer arms put the tips further apart, but they still point the same ways. Nothing has turned, so the angle is still {opening}°.
challenges:
  - {ask: Make a right angle., goal: opening == 90}
  - {ask: Make an angle of more than 90° whose tips are less than 4 cm apart., goal: opening > 90 and 2 * length * sin(opening / 2) < 3.999}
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
