- id: bulb-uses-up-current
  subject: physics
  grades: 6-8
  title: A bulb uses up current
  belief: a bulb uses up current, so less leaves it than enters it
  sound: The current is the same all round a series circuit. A bulb transfers energy, but all the charge that enters it leaves it.
  reteach: Pass a loop of rope round the class while one student grips it lightly. That hand warms up, yet no rope is used up. Then check a circuit with an ammeter.
  standards: [4-PS3-2, 4-PS3-4]
