title: Push against friction
sentence: My students think that something needs a net force to keep moving.
misconception: motion-needs-net-force
standard: MS-PS2-2
picture: A crate with arrows for the push and the friction, its place on the floor every second, and a graph of its speed against time.
height: 286
controls:
  time: {label: Time, range: [0, 5, 0.5], start: 0, unit: s, play: true, seconds: 5}
  push: {label: Push, values: [0, 5, 10, 15, 20, 25, 30, 40, 50], start: 40, unit: N}
  friction: {label: Sliding friction, values: [0, 5, 10, 15, 20, 25, 30, 40, 50], start: 20, unit: N}
predict:
  ask: A crate sliding at 4 m/s is pushed forwards with {push} N against {friction} N of friction. How fast is it going {time} s later?
  at: {push: 20, friction: 20, time: 5}
  number: shown('speed')
  unit: m/s
  options:
    - {say: "Going slower, or stopped", when: "shown('speed') < 4"}
    - {say: Still going at 4 m/s, when: "shown('speed') == 4"}
    - {say: Going faster, when: "shown('speed') > 4"}
  do: Set the push to {push} N and the friction to {friction} N. Then press Play or drag the dot on the graph to {time} s.
  why: Compare the net force with the slope of the graph. What does a net force do, and what happens without one?
  because: A net force changes speed. It is not needed to keep speed. When the push and the friction are equal, they cancel, so nothing speeds the crate up and nothing slows it down. Everyday things stop when you stop pushing only because friction is then left unbalanced.
challenges:
  - {ask: Set the forces so that the crate slows down even though it is being pushed., goal: 0 < push < friction}
  - {ask: Set the forces so that the crate stays at 4 m/s with no push at all., goal: push == 0 and friction == 0}
  - {ask: Set the forces so that the crate takes exactly 5 s to stop., goal: friction - push == 40}
probe:
  belief: shown('net') > 0 or time == 0 or shown('speed') < 4
  invariants:
    - {exact: shown('speed'), equals: "max(0, 4 + (push - friction) * time / 50)", within: 0.006}
    - {exact: shown('net'), equals: abs(push - friction) if shown('speed') > 0 else 0}
    - {exact: abs(dx('push') + dx('friction')), equals: 2.6 * shown('net')}
    - {exact: (x('crate') - 30) / 9, equals: 4 * time + (push - friction) * time * time / 100, when: shown('speed') > 0}
    - {exact: dy('graph'), equals: 10 * (shown('speed') - 4), within: 0.06}
