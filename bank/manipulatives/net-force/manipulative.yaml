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
matching:
  needs:
    - 'force|push|friction|inertia|newton|(?:1st|2nd|first|second) law|\bf ?= ?ma\b|\d ?n\b|thrust|\bdrag\b|engine|free.body|tug.of.war|tension|resistance|(?:steady|constant) (?:speed|velocity)|\bpull|fuel|keeps? (?:\w+ )?(?:going|moving)'
    - 'net force|resultant|balanced|inertia|(?:1st|2nd|first|second) law|\bf ?= ?ma\b|constant|steady|same (?:speed|velocity)|(?:keep|stay|kept|carr|continu)\w* (?:\w+ ){0,3}going|stop|slow|friction|cancel|mov(?:e|ing)|motion|slid|glid|coast|cruis|\brest\b|still|accelerat|speeds? up|tug.of.war|(?:each|both|opposite) (?:side|direction)|\broll|driv|travel|speed|velocity|\bequal|newton.?s laws|\d ?n\b.*\d ?n\b|direction|halt'
  numbers:
    - '{push} ?(?:n|newtons?)\b (?:\w+ )?(?:push|pull|forward|force\b(?! of friction))\D*{friction} ?(?:n|newtons?)\b'
    - '(?:push|pull)\w*\D{0,25}{push} ?(?:n|newtons?)\b\D*{friction} ?(?:n|newtons?)\b'
    - 'friction\D{0,12}{friction} ?(?:n|newtons?)\b\D*(?:push|pull)\D*{push} ?(?:n|newtons?)\b'
    - '{push} ?(?:n|newtons?)\b (?:to the )?(?:right|forwards?)\D*{friction} ?(?:n|newtons?)\b'
  phrasings:
    - net force
    - Newton's first law
    - balanced and unbalanced forces
    - Students think a moving object must have a force pushing it along
    - They say that if the forces are balanced the object has to stop
    - constant velocity means zero resultant force
    - A box is pushed with 30 N against 30 N of friction and they say it slows down
    - Kids think the push must be bigger than friction to keep a steady speed
    - inertia and why things keep moving
    - My class believes a constant force gives a constant speed
    - no force means no motion
    - Newton's second law, a net force causes acceleration
    - Why does a puck keep sliding on ice when nothing pushes it?
    - forces and motion with a push and friction
    - They think things stop because the force runs out
    - a 50 N push and 20 N of friction on a crate
    - With 25 N pulling left and 25 N pulling right, Kyle says the sledge cannot be moving
    - A plane flies at a constant speed and they insist that thrust is greater than drag
    - They add a force of motion to every free-body diagram
    - Let them set the forces on each side of a box and watch its speed
    - A probe in deep space needs its rockets on to keep going, they say
    - a tug of war with equal and unequal pulls
    - resultant force and what it does to motion
    - Stop pedalling and the bike stops, so they conclude that movement needs a force
    - Zero net force means standing still to them
    - They think the kick stays in the ball and keeps it rolling until it wears off
    - A lorry on the motorway at a steady 50 must have a driving force larger than the resistance, says Ana
    - unbalanced forces change speed, balanced forces do not
    - an object in motion stays in motion
    - F = ma with a crate on the floor
    - A curling stone glides along and they want to know what is still pushing it
    - 6 N to the left and 10 N to the right on a crate, and they give 16 N overall
    - They add up opposing forces without caring about direction
    - "Two teams pull with 300 N and 250 N: which way does the rope go?"
    - Switch off the engines in empty space and the ship drifts to a halt, they say
    - A trolley going at a steady pace must be pushed more than it is held back
    - Things naturally run out of go unless something keeps shoving them
    - They draw a forward arrow on a puck long after the stick has left it
    - If the arrows are equal then it must be parked, they tell me
    - "impetus thinking: motion implies a force"
    - A car on cruise control has a forward resultant, says Eli
    - Could they push a box, let go, and turn the friction down to nothing?
    - combining forces along a line
    - We slid a hover puck down the corridor and I asked what was keeping it going. They all said the force from my hand, which is apparently still in there somewhere.
    - 5 N one way and 2 N the opposite way make 7 N, says Hugh
    - A comet has travelled for ages with no engine, and they ask why it hasn't stopped
