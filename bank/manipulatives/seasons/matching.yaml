numbers:
  - 'tilt\w*\D{0,20}{tilt} ?(?:°|deg)'
  - '{tilt}[ -]?(?:°|degrees?) (?:axial )?tilt'
topics:
  - the seasons
  - what causes the seasons
  - Earth's axial tilt and the seasons
  - Why is it summer in Australia when it is winter here?
  - If distance made summer, how could Argentina be cold in July?
  - Why is it warmer in June than in January?
  - It is the angle of the Sun's rays and not the distance
  - reasons for the seasons
phrasings:
  - Students say summer is hot because we are closer to the Sun
  - They think Earth is furthest from the Sun in winter
  - Kids blame the elliptical orbit for the seasons
  - Earth is nearest the Sun in January and my class will not believe it
  - My sixth graders think the whole planet has summer at the same time
  - Nadia explains August heat by Earth swinging in near the Sun
  - They draw a long thin ellipse with winter at the far end
  - "We are further away in the winter, so it's colder: that is the whole class's answer"
  - They explain hot months by saying that it is like standing nearer to a fire
  - They put Earth right beside the Sun for July on every poster
  - It snows when the planet is at the far end of its path, says Kai
  - Cold months happen because the Sun has moved further off
