title: Push against friction
sentence: My students think that something needs a net force to keep moving.
misconception: motion-needs-net-force
standard: MS-PS2-2
picture: A crate with arrows for the push and the friction, its place on the floor every second, and a graph of its speed against time.
height: 328
controls:
  time: {label: Time, range: [0, 5, 0.5], start: 0, unit: s, play: true}
  push: {label: Push, values: [0, 5, 10, 15, 20, 25, 30, 40, 50], start: 40, unit: N}
  friction: {label: Sliding friction, values: [0, 5, 10, 15, 20, 25, 30, 40, 50], start: 20, unit: N}
predict:
  ask: A crate sliding at 4 m/s is pushed on with {push} N against {friction} N of friction. What is it doing {time} s later?
  at: {push: 20, friction: 20, time: 5}
  options:
    - {say: "Going slower, or stopped", when: "shown('speed') < 4"}
    - {say: Still going at 4 m/s, when: "shown('speed') == 4"}
    - {say: Going faster, when: "shown('speed') > 4"}
  do: Set the push to {push} N and the friction to {friction} N. Then press Play or drag the dot on the graph to {time} s.
  why: Compare the net force with the slope of the graph. What does a net force do, and what happens without one?
challenges:
  - {ask: Make the crate slow down while it is still being pushed., goal: 0 < push < friction and time > 0}
  - {ask: Keep the crate at 4 m/s for 5 s with no push at all., goal: push == 0 and friction == 0 and time == 5}
  - {ask: Make the crate come to rest at exactly 5 s., goal: friction - push == 40 and time == 5}
probe:
  belief: shown('net') > 0 or time == 0 or shown('speed') < 4
  invariants:
    - {exact: shown('speed'), equals: "max(0, 4 + (push - friction) * time / 50)", within: 0.006}
    - {exact: shown('net'), equals: abs(push - friction) if shown('speed') > 0 else 0}
    - {exact: abs(dx('push') + dx('friction')), equals: 2.6 * shown('net')}
    - {exact: (x('crate') - 30) / 9, equals: 4 * time + (push - friction) * time * time / 100, when: shown('speed') > 0}
    - {exact: dy('graph'), equals: 10 * (shown('speed') - 4), within: 0.06}
