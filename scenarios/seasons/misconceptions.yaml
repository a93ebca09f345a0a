- id: tilt-brings-us-closer
  subject: physics
  grades: 6-8
  title: The tilt warms a hemisphere by bringing it nearer
  belief: the tilt makes summer by bringing one hemisphere nearer the Sun
  sound: The tilt moves a place by a few thousand kilometres in 150 million. It matters because it changes how high the Sun climbs and how long it stays up.
  reteach: Shine a torch on squared paper from a fixed distance, square on and then at a slant, and count the squares that share the same light.
  standards: [MS-ESS1-1]
  phrasings:
    - The tilt matters because it puts our half nearer to the Sun, they say
    - They think the hemisphere that leans in is warmer because it is closer
- id: summer-side-faces-sun
  subject: physics
  grades: 6-8
  title: Summer is on the side that faces the Sun
  belief: it is summer on the side of Earth that faces the Sun, and winter on the far side
  sound: Every side of Earth faces the Sun once a day, which makes day and night. Seasons are opposite between north and south, and not between east and west.
  reteach: Spin a globe beside a lamp and count a day for each turn, then compare July temperatures in Chicago, Beijing and Buenos Aires.
  standards: [MS-ESS1-1, 5-ESS1-2]
