- id: same-push-same-acceleration
  subject: physics
  grades: 6-8
  title: The same push speeds up any mass equally
  belief: the same force gives a heavy object and a light object the same acceleration
  says: They get the same push, so they pick up speed the same, however heavy they are.
  sound: Acceleration is net force divided by mass. The same force speeds up twice the mass half as quickly, even with no friction.
  reteach: Pull an empty trolley with a rubber band held at a fixed stretch. Load it, pull with the same stretch, and compare how far it goes in two seconds.
  standards: [MS-PS2-2, HS-PS2-1]
