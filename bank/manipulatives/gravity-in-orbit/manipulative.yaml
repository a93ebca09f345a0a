title: Why do astronauts float?
sentence: My students think that astronauts float because there is no gravity in orbit.
misconception: no-gravity-in-orbit
standard: HS-PS2-4
picture: Earth and an orbit drawn to scale, the pull of gravity on an astronaut on the ground and in orbit, and a graph of gravity against height.
height: 364
controls:
  altitude:
    label: Height above the ground
    values: [0, 200, 300, 400, 500, 600, 800, 1000, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 6400]
    start: 0
    unit: km
  turn: {label: Way round Earth, range: [0, 360, 15], start: 0, unit: °, play: true}
predict:
  ask: Astronauts float inside the space station, about 400 km up. How strong is Earth's gravity at a height of {altitude} km?
  at: {altitude: 400}
  options:
    - {say: There is none, when: "shown('share') == 0"}
    - {say: Less than a tenth as strong as on the ground, when: "0 < shown('share') < 10"}
    - {say: Between a tenth and three quarters as strong, when: "10 <= shown('share') <= 75"}
    - {say: More than three quarters as strong, when: "shown('share') > 75"}
  do: Drag the dot on the graph to a height of {altitude} km. Then press Play to go round Earth.
  why: What does gravity do to the spacecraft's path? It does the same to the astronauts inside, so why do they float?
challenges:
  - {ask: Take the spacecraft halfway round an orbit. Which way does gravity pull now?, goal: altitude > 0 and turn == 180}
  - {ask: Find the height where gravity is closest to half its surface value., goal: altitude == 2500}
  - {ask: Go twice as far from Earth's centre as the ground is. What fraction of the pull is left?, goal: altitude == 6400}
probe:
  belief: altitude == 0 or shown('share') == 0
  invariants:
    - {exact: shown('share'), equals: 100 / (1 + altitude / 6371) ** 2, within: 0.51}
    - {exact: shown('above-weight'), equals: 70 * 397780000 / (6371 + altitude) ** 2, within: 0.6}
    - {exact: shown('speed'), equals: sqrt(398000 / (6371 + altitude)), when: altitude > 0, within: 0.06}
    - {exact: dy('above') / dy('below'), equals: area('earth') / area('orbit')}
    - {falls: shown('above-weight'), along: altitude}
matching:
  needs:
    - 'orbit|astronaut|\bspace|\biss\b|satellite|weightless|micro.?gravity|\b0.?g(?:ravity)?\b|zero.?g|altitude|inverse.square|atmosphere|gravitation|above (?:the )?earth|(?:km|miles) (?:up|above|high)|(?:distance|far|away) from (?:the )?(?:earth|planet)|shuttle|rocket|(?:high|far) (?:enough|up)|up there|above the (?:sky|clouds|air)|leav\w+ (?:the )?(?:earth|planet)'
    - 'gravit|weigh|float|\bg\b|\b0.?g\b|zero.?g|fall|pull|drift|stays? (?:up|in orbit)|attract|\bforces?\b|\bhold|hover|escap'
  numbers:
    - '{altitude} ?(?:km\b(?!/)|kilomet)'
  phrasings:
    - gravity in orbit
    - Students say there is no gravity in space
    - Why do astronauts float on the ISS?
    - weightlessness and microgravity
    - They think gravity is zero 400 km above Earth
    - Kids believe gravity stops where the atmosphere ends
    - how gravity changes with altitude
    - An orbit is falling around the Earth
    - My class thinks satellites stay up because they have escaped gravity
    - inverse square law of gravitation
    - zero gravity on the space station
    - What does an astronaut weigh in orbit at 2000 km?
    - They say Earth no longer pulls on you once you are in space
    - gravitational field strength against distance from Earth
    - what keeps a satellite from flying off in a straight line, gravity or its engines
    - Jamal wrote that g is 0 on the International Space Station
    - They watched the crew do somersaults in a video and concluded that gravity is switched off up there
    - Let them raise a satellite higher and higher and see how much pull is left
    - Once a rocket leaves the air behind, nothing pulls on it, they say
    - Astronauts are in constant free fall, not beyond gravity
    - At 250 miles up gravity is still about 90 percent as strong
    - They think that no air means no gravity
    - Why doesn't the space station drop out of the sky?
    - Things float in a spacecraft because it is too far from Earth to be attracted, according to my class
    - apparent weightlessness
    - Gravity gets weaker with distance but never runs out
    - Is zero-g really zero gravity?
    - Tim Peake's floating food has them sure that he weighed nothing in space
    - what holds the Moon and satellites in their orbits
    - They picture a line above the clouds where gravity ends
    - They saw water blobs drifting about the station and say there is nothing pulling on them
    - Gravity is something that happens only near the ground, in their view
    - A 70 kg astronaut has a weight of 0 N on the ISS, wrote Pia
    - The crew are falling all the time and keep missing the Earth
    - Why does the Moon not crash into us, or wander off?
    - Newton's cannon on a mountain top
    - How much of Earth's pull remains at the height of the Hubble telescope?
    - Go high enough and gravity just turns off, they say
    - Floating proves to them that no force is acting on the people up there
    - why people feel weightless while circling the planet
    - They think that a spanner let go on a spacewalk has no weight
    - Could they drag a spacecraft away from Earth and watch the pull fade?
    - We watched a clip of the crew eating lunch upside down, and when I asked what was going on the whole room told me that gravity doesn't reach that far.
