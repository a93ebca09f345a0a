- id: seasons-from-distance
  subject: physics
  grades: 6-8
  title: Summer is when Earth is nearer the Sun
  belief: it is summer because Earth is nearer the Sun
  sound: Earth's axis is tilted, so each hemisphere in turn gets a higher Sun and longer days. Earth is nearest the Sun in early January, during the northern winter.
  reteach: Carry a tilted globe round a lamp with its axis always pointing the same way, and ask why Australia has summer while Canada has winter.
  standards: [MS-ESS1-1]
