- ask: "You draw a 40° angle with arms 4 cm long. Then you extend both arms to 8 cm. How big is the angle now?"
  at: {length: 8, opening: 40}
  when: shown('angle') == opening
  right: "40°"
  believed: "80°"
  other: ["20°"]
- ask: "A wall clock and a small alarm clock both show 3 o’clock. Which has the bigger angle between its hands?"
  at: {length: 10, opening: 90}
  when: shown('angle') == opening
  right: "Neither one"
  believed: "The wall clock"
  other: ["The alarm clock"]
- ask: "You look at a 30° angle through a lens that makes its arms look twice as long. How big does the angle look?"
  at: {length: 8, opening: 30}
  when: shown('angle') == opening
  right: "30°"
  believed: "60°"
  other: ["15°"]
- ask: "A big pizza and a small pizza are each cut into 6 equal slices. Which slice has the bigger angle at its tip?"
  at: {length: 9, opening: 60}
  when: shown('angle') == opening
  right: "The angles are equal"
  believed: "The big pizza’s slice"
  other: ["The small pizza’s slice"]
- ask: "You rub out half of each arm of a 120° angle, keeping the corner. How big is the angle now?"
  at: {length: 2, opening: 120}
  when: shown('angle') == opening
  right: "120°"
  believed: "60°"
  other: ["180°"]
- ask: "Which is the bigger angle: the square corner of a door, or the square corner of a stamp?"
  at: {length: 10, opening: 90}
  when: shown('angle') == opening
  right: "They are the same"
  believed: "The door’s corner"
  other: ["The stamp’s corner"]
- ask: "Long scissors and short scissors are opened by the same amount of turn. Which blades make the bigger angle?"
  at: {length: 7, opening: 45}
  when: shown('angle') == opening
  right: "Neither pair"
  believed: "The long pair"
  other: ["The short pair"]
- ask: "Two straight paths leave a gate at 70° to each other. Both are made longer. What happens to the angle between them?"
  at: {length: 10, opening: 70}
  when: shown('angle') == opening
  right: "It stays at 70°"
  believed: "It grows past 70°"
  other: ["It drops below 70°"]
