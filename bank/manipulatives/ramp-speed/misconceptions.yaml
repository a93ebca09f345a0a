- id: steeper-ramp-faster-finish
  subject: physics
  grades: 9-12
  title: A steeper ramp gives a faster finish
  belief: an object reaches the bottom of a steeper ramp with more speed, even from the same height
  sound: With no friction, the final speed depends only on the height lost. A steeper ramp gives more acceleration for less time.
  reteach: Release a trolley from the same height on a steep ramp and a gentle one. Record both the time taken and the speed at the bottom.
  standards: [HS-PS3-1, MS-PS3-5]
