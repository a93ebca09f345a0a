- id: mass-is-weight
  subject: physics
  grades: 6-8
  title: Mass and weight are one thing
  belief: mass and weight are the same quantity, so one cannot change without the other
  says: Mass is just the science word for weight.
  sound: Mass, in kilograms, is the amount of matter, and is the same everywhere. Weight, in newtons, is the pull of gravity on that mass, and depends on where it is.
  reteach: Hang 1 kg from a newton meter and read it. Ask what the meter would read on the Moon, and whether anything would have left the object.
  standards: [MS-PS2-4]
