- id: no-gravity-in-orbit
  subject: physics
  grades: 9-12
  title: There is no gravity in orbit
  belief: astronauts float because there is no gravity in orbit
  sound: At 400 km up, gravity is about 89% as strong as on the ground. Astronauts float because they and their spacecraft are falling round Earth together.
  reteach: Mark the space station's height on a 30 cm globe, about 1 cm up. Then drop a leaking cup of water and watch the leak stop as it falls.
  standards: [HS-PS2-4, MS-ESS1-2]
