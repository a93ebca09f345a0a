numbers:
  - '(?:fire|launch|thr[oe]w|roll|sho[ot]|kick|leav|driv|horizontal|sideways)(?:(?!fall|land|hit|down)\D)*{speed} ?(?:m/s(?!\^|/)|met(?:re|er)s? per|mps)'
topics:
  - projectile motion
  - a bullet dropped and a bullet fired
  - horizontal and vertical motion are independent
  - A marble rolls off a table at 3 m/s while another is dropped. Which lands first?
  - horizontal launch from a cliff
  - cannonball fired horizontally at 20 m/s versus one dropped
  - time of flight does not depend on launch speed
  - Sideways speed has no effect on how quickly something falls
phrasings:
  - Students think a ball launched sideways stays in the air longer than one that is dropped
  - They believe the faster you throw it horizontally, the longer it takes to fall
  - Sasha says the ball that shoots off the bench lands later because it has further to go
  - One penny is knocked sideways off a ledge as another drops, and they expect two separate clicks
  - Moving forward fast helps a thing resist gravity, they think
  - A car drives off a cliff at 25 m/s and they say it falls more slowly than a dropped stone
  - A dart fired flat from a toy launcher hangs in the air longer, according to my class
  - Gravity only starts to act once the forward push wears off, they say
  - One diver runs off the board and one steps off, and they think that the runner splashes later
  - The ball leaving the table at 6 m/s is airborne twice as long as the one at 3 m/s, says Raf
  - Going fast across holds it up
  - I did the demo where one ball is knocked across the lab as another falls straight down. They heard a single click and still maintain that the one that travelled further landed later.
