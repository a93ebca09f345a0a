- id: motion-needs-net-force
  subject: physics
  grades: 6-8
  title: Steady motion needs a net force
  belief: an object keeps moving only while there is a net force in the direction of its motion
  sound: A net force changes velocity. When the forces balance, a moving object carries on at the same speed in the same direction.
  reteach: Slide a block over carpet, then wood, then ice. Ask what stops it each time, and what would happen if that force were balanced or removed.
  standards: [MS-PS2-2, HS-PS2-1]
