- id: coasts-higher-than-start
  subject: physics
  grades: 6-8
  title: A coaster can climb above its start
  belief: something that rolls down from rest can gain enough speed to climb higher than it started
  says: It's going so fast at the bottom that it can get over a bigger hill.
  sound: With no motor or push, the energy at the start is all there is. It can lift the object back to its starting height at most, and with friction not even that far.
  reteach: Release a marble in a U-shaped track and mark where it turns back. Let students reshape the track to try to beat the starting height.
  standards: [MS-PS3-5, HS-PS3-1]
