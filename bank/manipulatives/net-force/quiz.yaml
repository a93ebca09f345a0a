- ask: 'A box slides at a steady 4 m/s against 30 N of friction. How hard is it being pushed?'
  at: {push: 30, friction: 30, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: 30 N
  believed: 34 N
  other: [26 N]
- ask: 'A puck slides at 4 m/s on ice with no friction or air. Nothing pushes it. How fast is it going 5 s later?'
  at: {push: 0, friction: 0, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: Exactly 4 m/s
  believed: Less than 4 m/s
  other: [More than 4 m/s]
- ask: 'A moving sled is pulled with 25 N against 25 N of friction. What does it do?'
  at: {push: 25, friction: 25, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: It keeps its speed
  believed: It slows to a stop
  other: [It gains more speed]
- ask: 'A cyclist rides along a straight, flat road at a steady speed. What is the net force on her?'
  at: {push: 20, friction: 20, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: Exactly zero
  believed: A forward force
  other: [A backward force]
- ask: 'A space probe is drifting far from any star or planet. Its engine is off. What does it do?'
  at: {push: 0, friction: 0, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: It keeps the same speed
  believed: It slowly comes to rest
  other: [It slowly gets faster]
- ask: 'A moving cart is pushed with 40 N against 15 N of friction. The push drops to 15 N. What does the cart do now?'
  at: {push: 15, friction: 15, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: It holds its speed
  believed: It loses its speed
  other: [It goes on gaining speed]
- ask: 'A canoe moves in a straight line at a steady speed. How does the forward force compare with the drag?'
  at: {push: 50, friction: 50, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: It is the same size
  believed: It is a bit bigger
  other: [It is a bit smaller]
- ask: 'A crate is sliding. It is pushed with a steady 30 N against 10 N of friction. What does it do?'
  at: {push: 30, friction: 10, time: 5}
  when: shown('speed') > 4
  right: It keeps gaining speed
  believed: It moves at a steady speed
  other: [It slowly loses speed]
