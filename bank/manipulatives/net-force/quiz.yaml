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
- ask: 'Two cyclists ride along a straight, flat road. Ana holds a steady 10 m/s. Ben is at 2 m/s, and is slowly gaining speed. Who has the bigger net force on them?'
  at: {push: 20, friction: 20, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: Ben has
  believed: Ana has
  other: [Neither has]
- ask: 'A space probe, far from any star or planet, has reached the speed that it needs. What must its engine do to keep that speed?'
  at: {push: 0, friction: 0, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: Stop pushing altogether
  believed: Keep pushing steadily
  other: [Push harder and harder]
- ask: 'A cart was shoved and let go. It is still rolling forwards, but is slowing down. Which way is the net force on it?'
  at: {push: 0, friction: 15, time: 5}
  when: 0 < shown('speed') < 4 and dx('push') + dx('friction') < 0
  right: Backwards
  believed: Forwards
  other: [Neither way]
- ask: 'A canoe moves in a straight line at a steady speed. How does the forward force compare with the drag?'
  at: {push: 50, friction: 50, time: 5}
  when: shown('speed') == 4 and shown('net') == 0
  right: It is the same size
  believed: It is a bit bigger
  other: [It is a bit smaller]
- ask: A crate is sliding. It is pushed forwards with a steady 25 N against 20 N of friction. What does it do?
  at: {push: 25, friction: 20, time: 5}
  when: shown('speed') > 4
  right: It keeps gaining speed
  believed: It moves at a steady speed
  other: [It slowly loses speed]
