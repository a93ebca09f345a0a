- ask: 'A ball is thrown straight up at 10 m/s. What is its acceleration at the highest point?'
  at: {speed: 10, flight: 50}
  when: shown('velocity') == 0 and shown('acceleration') == 9.8 and dy('acceleration') < 0
  right: 9.8 m/s² down
  believed: 0 m/s²
  other: [9.8 m/s² up]
- ask: 'A coin is tossed straight up. At the very top, which of these is zero?'
  at: {speed: 5, flight: 50}
  when: shown('velocity') == 0 and shown('acceleration') == 9.8 and dy('acceleration') < 0
  right: Its velocity only
  believed: Velocity and acceleration
  other: [Its acceleration only]
- ask: 'A gymnast bounces straight up from a trampoline. What is the net force on her at the top?'
  at: {speed: 6, flight: 50}
  when: shown('velocity') == 0 and shown('acceleration') == 9.8 and dy('acceleration') < 0
  right: 'Her weight, downwards'
  believed: 'Zero, for an instant'
  other: ['A small force, upwards']
- ask: 'Keys are thrown straight up. Ignore the air. How big is their acceleration at the top, compared with halfway up?'
  at: {speed: 8, flight: 50}
  when: shown('velocity') == 0 and shown('acceleration') == 9.8 and dy('acceleration') < 0
  right: The same size
  believed: 'Smaller: it is zero'
  other: [Twice as big]
- ask: 'An arrow is shot straight up. What is the slope of its velocity–time graph at the top of its flight? Up is positive.'
  at: {speed: 30, flight: 50}
  when: shown('velocity') == 0 and shown('acceleration') == 9.8 and dy('acceleration') < 0
  right: Negative
  believed: Zero
  other: [Positive]
- ask: 'A juggler''s ball is at the top of a straight-up throw. What is its velocity doing at that instant?'
  at: {speed: 6, flight: 50}
  when: shown('velocity') == 0 and shown('acceleration') == 9.8 and dy('acceleration') < 0
  right: Changing at the usual rate
  believed: Not changing for a moment
  other: [Changing faster than before]
- ask: 'A stone is thrown straight up at 19.6 m/s and stops rising after 2 s. With no air, what are its accelerations at 1 s, 2 s and 3 s, in m/s² downwards?'
  at: {speed: 19.6, flight: 50}
  when: shown('velocity') == 0 and shown('acceleration') == 9.8 and dy('acceleration') < 0
  right: '9.8, 9.8 and 9.8'
  believed: '9.8, 0 and 9.8'
  other: ['4.9, 9.8 and 14.7']
- ask: 'A drop from a fountain goes straight up. Which way does its acceleration point at the highest point?'
  at: {speed: 12, flight: 50}
  when: shown('velocity') == 0 and shown('acceleration') == 9.8 and dy('acceleration') < 0
  right: Straight downwards
  believed: 'Nowhere: it is zero'
  other: [Straight upwards]
