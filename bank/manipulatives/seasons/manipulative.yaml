title: What makes it summer?
sentence: My students think that it is summer because Earth is closer to the Sun.
misconception: seasons-from-distance
standard: MS-ESS1-1
picture: Earth on its orbit, a close-up of its tilted axis in the sunlight, and the noon Sun and hours of daylight at 45° north and 45° south.
height: 358
controls:
  date:
    label: Date
    choices: [
      4 January, 21 January, 4 February, 21 February, 4 March, 21 March, 4 April, 21 April,
      4 May, 21 May, 4 June, 21 June, 4 July, 21 July, 4 August, 21 August,
      4 September, 21 September, 4 October, 21 October, 4 November, 21 November, 4 December, 21 December,
    ]
    start: 5
    play: true
  tilt: {label: Tilt of the axis, values: [0, 5, 10, 15, 20, 23.5, 30, 35, 40], start: 23.5, unit: °}
predict:
  ask: In the north, July is hot and January is cold. Where is Earth on {date}?
  at: {date: 12, tilt: 23.5}
  options:
    - {say: Nearer the Sun than its average of 149.6 million km, when: "shown('distance') < 149.4"}
    - {say: At about its average distance, when: "149.4 <= shown('distance') <= 149.8"}
    - {say: Further from the Sun than its average of 149.6 million km, when: "shown('distance') > 149.8"}
  do: With the tilt at {tilt}°, drag Earth round its orbit to {date}. Watch the distance and the daylight.
  why: North and south are almost exactly the same distance from the Sun, yet they have opposite seasons. What makes it summer?
challenges:
  - {ask: Find the longest day in the south., goal: date == 23 and tilt > 0}
  - {ask: Find the date when Earth is nearest the Sun. Which hemisphere has winter?, goal: date == 0}
  - {ask: "Without changing the orbit, give north and south the same daylight all year.", goal: tilt == 0}
probe:
  belief: shown('north') <= 12 or shown('distance') <= 149.6
  invariants:
    - {conserved: [shown('north'), shown('south')], equals: 24, within: 0.11}
    - {conserved: [shown('noon-north'), shown('noon-south')], equals: 90, within: 1}
    - {exact: shown('distance'), equals: 149.6 - 2.5 * cos(15 * date), within: 0.2}
    - {constant: shown('distance'), along: tilt}
    - {exact: shown('noon-north'), equals: 45 + tilt, when: date == 11, within: 0.51}
    - {exact: shown('noon-south'), equals: 45 + tilt, when: date == 23, within: 0.51}
    - {exact: shown('north'), equals: 15.4, when: date == 11 and tilt == 23.5}
    - {exact: shown('north'), equals: 12, when: tilt == 0}
    - {exact: "atan2(dy('ray-north'), dx('ray-north'))", equals: shown('noon-north'), within: 0.51}
    - {exact: "atan2(dy('axis'), dx('axis'))", equals: 45 + shown('noon-north'), within: 0.51}
    - {exact: width('day-north') * 24 / 160, equals: shown('north'), within: 0.051}
    - {exact: "atan2(y('sun') - y('earth'), x('earth') - x('sun'))", equals: 0, when: date == 11, within: 0.7}
    - {exact: "atan2(y('sun') - y('earth'), x('earth') - x('sun'))", equals: -89.5, when: date == 5, within: 0.7}
