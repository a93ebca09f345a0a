title: What makes it summer?
sentence: My students think that it is summer because Earth is closer to the Sun.
misconception: seasons-from-distance
standard: MS-ESS1-1
picture: Earth going round the Sun with its axis always pointing the same way, above the noon Sun and the hours of daylight at a house in the north and one in the south.
height: 328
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
    seconds: 10
  tilt: {label: Tilt of the axis, values: [0, 5, 10, 15, 20, 23.5, 30, 35, 40], start: 23.5, unit: °}
predict:
  ask: In the north, July is hot. On average, the Sun is 149.6 million km away. Where is Earth on {date}?
  at: {date: 12, tilt: 23.5}
  options:
    - {say: Nearer the Sun than average, when: "shown('distance') < 149.4"}
    - {say: At about its average distance, when: "149.4 <= shown('distance') <= 149.8"}
    - {say: Further from the Sun than average, when: "shown('distance') > 149.8"}
  do: With the tilt at {tilt}°, drag Earth by its green dot to {date}.
  why: North and south are almost exactly the same distance from the Sun, yet they have opposite seasons. What makes it summer?
  because: Earth's axis points the same way all year. In June that leans the north towards the Sun, so the Sun climbs high and the days are long. In December it leans the north away, and the south has summer. The distance changes by only about 3%, and Earth is nearest in January.
challenges:
  - {ask: Find the date when Earth is nearest the Sun., goal: date == 0}
  - {ask: "With the axis tilted, find the south's longest day of the year.", goal: date == 23 and tilt > 0}
  - {ask: Give north and south the same daylight all year round., goal: tilt == 0}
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
    - {constant: "atan2(dy('axis'), dx('axis'))", along: date}
    - {falls: dx('axis'), along: tilt}
    - {exact: x('earth') - x('sun'), equals: 130 * shown('distance') / 149.6, when: date == 11, within: 0.1}
    - {bounded: y('earth') - y('sun'), between: [0, 1], when: date == 11}
    - {bounded: x('earth') - x('sun'), between: [-3, 3], when: date == 5}
