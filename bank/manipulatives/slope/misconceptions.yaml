- id: longer-line-is-steeper
  subject: mathematics
  grades: 6-8
  title: A longer line is steeper
  belief: a line that is longer, or that climbs higher, must be steeper
  sound: Slope is rise divided by run, the climb for each step across. Making a line longer scales both alike and leaves its slope unchanged.
  reteach: Compare a short ladder with a long ramp, then draw slope triangles of several sizes on one line and work out rise ÷ run for each.
  standards: [8.EE.B.6, 8.F.B.4]
