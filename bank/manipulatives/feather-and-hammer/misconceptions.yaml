- id: air-makes-no-difference
  subject: physics
  grades: 6-8
  title: Everything falls together, even in air
  belief: all objects fall at the same rate even in air, so a feather keeps up with a hammer
  says: Everything falls at the same rate, so the feather and the hammer land together.
  sound: Things fall together only when air resistance is too small to matter. In air, something light with a large area soon meets a drag equal to its weight, and falls slowly.
  reteach: Drop a flat sheet of paper beside a crumpled one. Their weights are equal, so ask what else is pushing. Then show the hammer and feather dropped on the Moon.
  standards: [MS-PS2-2, HS-PS2-1]
