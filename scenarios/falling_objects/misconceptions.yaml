- id: gravity-needs-air
  subject: physics
  grades: 6-8
  title: Gravity needs air
  belief: things fall only where there is air, so they float in a vacuum or on the Moon
  sound: Gravity is a pull between masses and needs nothing in between. Air only resists a fall.
  reteach: Watch a coin drop in a tube before and after the air is pumped out, then ask what brought the astronauts down when they jumped on the Moon.
  standards: [MS-PS2-4, 5-PS2-1]
  phrasings:
    - They think that no air means no gravity
    - Things would float in a vacuum chamber, they say
- id: falls-at-steady-speed
  subject: physics
  grades: 9-12
  title: A dropped object falls at one steady speed
  belief: a dropped object takes on its falling speed at once and keeps it all the way down
  sound: Until air resistance matters, a falling object gains about 9.8 m/s every second, so four times the height takes only twice the time.
  reteach: Film a ball falling beside a metre rule, mark its position in each frame, and compare the gaps.
  standards: [HS-PS2-1]
