- id: speed-follows-force
  subject: physics
  grades: 6-8
  title: The size of the push sets the speed
  belief: an object's speed is proportional to the push on it, so a steady push gives a steady speed
  sound: The net force sets the acceleration, not the speed. Under a steady net force an object keeps on gaining speed.
  reteach: Pull a trolley with an elastic band kept at one length. Students find that they have to run faster and faster to keep it stretched.
  standards: [MS-PS2-2, HS-PS2-1]
  phrasings:
    - My class believes a constant force gives a constant speed
    - Twice the push means twice the speed, they say
