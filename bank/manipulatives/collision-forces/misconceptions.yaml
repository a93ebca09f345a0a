- id: heavier-pushes-harder
  subject: physics
  grades: 6-8
  title: The heavier object pushes harder
  belief: in a collision the heavier object pushes harder on the lighter one than it is pushed back
  sound: The two forces in a collision are equal in size and opposite in direction. The same force changes the velocity of the smaller mass more.
  reteach: Run a loaded trolley into an empty one with matching springs on both. Film it, and compare how far each spring is squashed.
  standards: [MS-PS2-1]
