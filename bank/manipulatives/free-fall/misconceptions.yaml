- id: heavier-falls-faster
  subject: physics
  grades: 9-12
  title: Heavier objects fall faster
  belief: a heavier object falls faster than a lighter one, even with no air
  sound: Gravity pulls harder on more mass, but more mass needs proportionally more force to accelerate, so with no air everything falls together.
  reteach: Drop a book beside a flat sheet of paper, then crumple the paper tightly and drop both again. Ask what changed, since the masses did not.
  standards: [HS-PS2-1, MS-PS2-2]
