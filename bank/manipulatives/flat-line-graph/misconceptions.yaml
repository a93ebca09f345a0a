- id: flat-distance-graph-is-steady-speed
  subject: physics
  grades: 6-8
  title: A flat distance-time graph means steady speed
  belief: a horizontal line on a distance-time graph shows something moving at a constant speed
  says: The line is flat, so she's going along at the same speed.
  sound: On a distance-time graph the slope is the speed. A flat line means that the distance is not changing, so the object is still. A steady speed makes a straight, sloping line.
  reteach: Have a student walk, stand and walk again while the class records the distance every second. Plot it, and ask what she was doing during the flat part.
  standards: [8.F.B.5, HSF-IF.B.4]
