numbers:
  - '{first}[ -]?(?:°|deg\w*).*?(?!(?P=first)\b){second}[ -]?(?:°|deg)'
  - '{first} and {second}[ -]?(?:°|deg)'
topics:
  - speed at the bottom of a ramp
  - two frictionless ramps of the same height
  - conservation of energy on an inclined plane
  - final speed depends on height and not on the angle of the incline
  - Does a steeper roller coaster drop give a higher speed?
  - steep hill or gentle hill, which sledge is faster at the bottom?
  - ramp angle and final speed
phrasings:
  - Students think the steeper slide makes you faster at the bottom
  - They say a block on a 60 degree ramp ends up faster than on a 30 degree ramp
  - Kids confuse getting to the bottom first with having the greater speed
  - They believe a steep ramp gives a cart more kinetic energy
  - Both slides are 3 m tall and smooth, yet Imani says the steeper one sends you off faster
  - Two marbles start at the same height on different tracks, and they expect the one that finishes first to be quicker at the end
  - A skateboarder takes a sharp drop or a long shallow slope from the same platform
  - More acceleration must mean more final velocity, they argue about ramps
  - They think a snowboarder ends up faster on the steeper run even with an equal descent
  - Two water slides start from one platform, and they say the near-vertical one spits you out faster
  - The ball on the short sharp track wins the race, so they say it is also going faster at the finish
  - They think the shape of the track decides the exit speed
  - They cannot believe that a gentle incline gets you to the same speed in the end
