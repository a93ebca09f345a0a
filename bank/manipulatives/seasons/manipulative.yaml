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
matching:
  needs:
    - 'season|months.*\bsun|\bsun.*(?:months|year|equator)|summer|winter|solstice|equinox|perihelion|aphelion|axial tilt|(?:earth|axis).*tilt|tilt.*(?:earth|axis)|tilt.*\bsun|\bsun.*tilt|day ?length|daylight|^(?=.*(?:july|june|august|january|february|december|christmas)).*(?:\bsun\b|earth|hot|cold|warm|dark)|hemisphere|time of (?:the )?year|(?:clos|near|f[au]r)\w* (?:to |from )?the sun|^(?=.*(?:australia|new zealand|argentina|south africa)).*(?:july|june|december|january|christmas|snow)'
    - '^(?!.*(?:weather|forecast|holiday|vacation))|\bsun|earth|tilt|season|\bwhy\b'
  numbers:
    - 'tilt\w*\D{0,20}{tilt} ?(?:°|deg)'
    - '{tilt}[ -]?(?:°|degrees?) (?:axial )?tilt'
  phrasings:
    - the seasons
    - what causes the seasons
    - Students say summer is hot because we are closer to the Sun
    - They think Earth is furthest from the Sun in winter
    - Earth's axial tilt and the seasons
    - Why is it summer in Australia when it is winter here?
    - Show how the 23.5 degree tilt changes the angle of sunlight
    - why days are longer in summer and shorter in winter
    - Kids blame the elliptical orbit for the seasons
    - solstices and equinoxes
    - Earth is nearest the Sun in January and my class will not believe it
    - opposite seasons in the northern and southern hemispheres
    - What would happen to the seasons if the axis had no tilt?
    - My sixth graders think the whole planet has summer at the same time
    - direct and indirect sunlight and hours of daylight through the year
    - Nadia explains August heat by Earth swinging in near the Sun
    - They draw a long thin ellipse with winter at the far end
    - Let them move Earth round its orbit and change the lean of its axis
    - If distance made summer, how could Argentina be cold in July?
    - Why is December cold in New York and hot in Cape Town?
    - The tilt matters because it puts our half nearer to the Sun, they say
    - "We are further away in the winter, so it's colder: that is the whole class's answer"
    - spring, summer, autumn and winter explained
    - why the midday Sun is low in winter and high in summer
    - perihelion comes in the northern winter
    - Why is it warmer in June than in January?
    - It is the angle of the Sun's rays and not the distance
    - Earth's orbit is almost a circle, so what makes the weather change through the year?
    - a globe and a lamp to model the seasons
    - They think Australia has winter when we do
    - sunlight on each hemisphere as the tilted Earth travels round the Sun
    - They explain hot months by saying that it is like standing nearer to a fire
    - Our pen pals in Sydney go to the beach at Christmas and the class is baffled
    - Could they step through the year and compare the sunshine north and south of the equator?
    - Why does it get dark at four in December and ten in June?
    - They put Earth right beside the Sun for July on every poster
    - slanting sunlight is spread over more ground
    - We are 147 million km away in January and 152 in July, and they say I have it backwards
    - It snows when the planet is at the far end of its path, says Kai
    - reasons for the seasons
    - They think the axis flips back and forth during the year
    - midnight sun and polar night
    - Cold months happen because the Sun has moved further off
    - "I asked why we need coats in January and got the same story from everyone: we've drifted away from the Sun. Then I mentioned New Zealand and there was silence."
    - Why are people in South Africa wearing coats while we are sunbathing?
