- id: energy-proportional-to-speed
  subject: physics
  grades: 6-8
  title: Twice the speed is twice the energy
  belief: doubling an object's speed doubles its kinetic energy
  sound: Kinetic energy is proportional to mass and to the square of speed, so twice the speed gives four times the energy.
  reteach: Compare a car's braking distances at 10, 20 and 30 m/s, and graph them against speed and then against speed squared.
  standards: [MS-PS3-1]
