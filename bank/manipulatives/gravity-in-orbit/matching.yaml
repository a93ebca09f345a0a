numbers:
  - '{altitude} ?(?:km|kilomet\w+) (?:up|above|high)'
  - '(?:altitude of|height of|orbit(?:s|ing)? at) {altitude} ?(?:km\b(?!/)|kilomet)'
topics:
  - gravity in orbit
  - Why do astronauts float on the ISS?
  - weightlessness and microgravity
  - how gravity changes with altitude
  - An orbit is falling around the Earth
  - Astronauts are in constant free fall, not beyond gravity
  - Gravity gets weaker with distance but never runs out
phrasings:
  - Students say there is no gravity in space
  - They think gravity is zero 400 km above Earth
  - Kids believe gravity stops where the atmosphere ends
  - My class thinks satellites stay up because they have escaped gravity
  - zero gravity on the space station
  - They say Earth no longer pulls on you once you are in space
  - Jamal wrote that g is 0 on the International Space Station
  - They watched the crew do somersaults in a video and concluded that gravity is switched off up there
  - Once a rocket leaves the air behind, nothing pulls on it, they say
  - Things float in a spacecraft because it is too far from Earth to be attracted, according to my class
  - They picture a line above the clouds where gravity ends
  - Gravity is something that happens only near the ground, in their view
  - A 70 kg astronaut has a weight of 0 N on the ISS, wrote Pia
  - Go high enough and gravity just turns off, they say
  - We watched a clip of the crew eating lunch upside down, and when I asked what was going on the whole room told me that gravity doesn't reach that far.
