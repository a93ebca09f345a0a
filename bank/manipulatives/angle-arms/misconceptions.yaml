- id: longer-arms-bigger-angle
  subject: mathematics
  grades: 3-5
  title: Longer arms make a bigger angle
  belief: an angle with longer arms is a bigger angle
  sound: An angle measures the turn from one arm to the other. Longer arms put the tips further apart, but the turn stays the same.
  reteach: Open a small and a large pair of compasses by the same turn, lay one on the other, and measure both with a protractor.
  standards: [4.MD.C.5]
