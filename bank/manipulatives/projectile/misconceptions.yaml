- id: sideways-speed-delays-fall
  subject: physics
  grades: 9-12
  title: Moving sideways delays a fall
  belief: an object that is moving sideways takes longer to fall than one that is dropped
  sound: Gravity changes only the vertical velocity. With no air, over level ground, a ball launched horizontally keeps its horizontal velocity and lands with one dropped beside it.
  reteach: Flick one coin off a table with a ruler that lets a second coin drop at the same moment, and listen for one click or two.
  standards: [HS-PS2-1]
