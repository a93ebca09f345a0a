- ask: A dog's distance-time graph is a flat line at 6 m from 4 s to 8 s. What is the dog doing then?
  at: {first: 6, last: 6, time: 6}
  when: shown('speed') == 0
  right: Staying in the same place
  believed: Moving at a steady speed
  other: [Slowing down bit by bit]
- ask: A toy train goes at 1.5 m/s for 4 s. Then its distance-time graph turns flat. What is its speed on the flat part?
  at: {first: 6, last: 6, time: 7}
  when: shown('speed') == 0
  right: 0 m/s
  believed: 1.5 m/s
  other: [3 m/s, 4 m/s]
- ask: Kofi walks away from a gate at a steady 1 m/s. What does his distance-time graph look like?
  at: {first: 4, last: 8, time: 8}
  when: shown('speed') == 1 and dy('graph') > 0
  right: A straight, rising line
  believed: A straight, flat line
  other: ["A curved, rising line"]
- ask: A robot goes 2 m in 4 s. Its distance-time graph is then flat for 4 s more. How far has it gone in all?
  at: {first: 2, last: 2, time: 8}
  when: shown('distance') == 2
  right: 2 m
  believed: 4 m
  other: [0 m, 8 m]
- ask: A swimmer's distance-time graph rises in a straight line, and is then flat. In which part is she moving at a steady speed?
  at: {first: 4, last: 4, time: 6}
  when: shown('speed') == 0
  right: Only in the rising part
  believed: In the flat part, at least
  other: [In neither of the parts]
- ask: A duck's distance-time graph is flat at 4 m from 4 s to 8 s. How far does the duck move in each of those seconds?
  at: {first: 4, last: 4, time: 8}
  when: shown('distance') == first
  right: No distance in any of them
  believed: A few steps in each, evenly
  other: [A little less in each one]
- ask: On one distance-time graph, Mia's line is flat at 6 m, and Noor's slopes up from 2 m to 4 m. Who is moving?
  at: {first: 2, last: 4, time: 6}
  when: shown('speed') > 0
  right: Only Noor is
  believed: Both of them
  other: [Neither of them]
- ask: A lift's distance-time graph slopes up, and turns flat at 4 s. What did the lift do at 4 s?
  at: {first: 6, last: 6, time: 5}
  when: shown('speed') == 0
  right: It came to a complete stop
  believed: It settled at a steady speed
  other: [It started to go back down]
