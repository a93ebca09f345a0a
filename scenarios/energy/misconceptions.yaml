- id: energy-gets-used-up
  subject: physics
  grades: 6-8
  title: Energy gets used up
  belief: energy is used up in making things move or work, and then it no longer exists
  sound: Energy is only transferred. What a moving object loses to friction warms it and its surroundings, and with no friction it loses none.
  reteach: Brake a spinning bicycle wheel and measure how the brake warms. Then draw energy bars for before and after that have the same total.
  standards: [MS-PS3-5, HS-PS3-1]
  phrasings:
    - They think that energy disappears when a ball stops
    - They believe energy is used up or destroyed
