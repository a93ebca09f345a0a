title: At the top of a throw
sentence: My students think that a ball thrown straight up has no acceleration at the top.
misconception: no-acceleration-at-the-top
standard: HS-PS2-1
picture: A ball thrown straight up, with arrows for its velocity and acceleration, beside a graph of its velocity against time.
height: 302
controls:
  flight: {label: Way through the flight, range: [0, 100, 5], start: 0, unit: "%", play: true}
  speed: {label: Speed of the throw, values: [5, 6, 8, 9.8, 10, 12, 14, 15, 16, 18, 19.6, 20, 25, 30], start: 20, unit: m/s}
predict:
  ask: A ball thrown straight up at {speed} m/s is at the top 50% of the way through its flight. What is its acceleration at {flight}%?
  at: {speed: 20, flight: 50}
  options:
    - {say: Zero, when: "shown('acceleration') == 0"}
    - {say: Upwards, when: "dy('acceleration') > 0"}
    - {say: "Downwards, but less than 9.8 m/s²", when: "dy('acceleration') < 0 and shown('acceleration') < 9.8"}
    - {say: "Downwards, the full 9.8 m/s²", when: "dy('acceleration') < 0 and shown('acceleration') >= 9.8"}
  do: With the throw at {speed} m/s, drag the dot on the graph to {flight}% of the flight. Watch both arrows.
  why: Acceleration is the slope of this graph. What is the velocity doing as it passes through zero, and what force is acting then?
challenges:
  - {ask: Find a moment when both arrows point the same way., goal: flight > 50}
  - {ask: Throw the ball at 30 m/s and pause when it is falling at 15 m/s., goal: speed == 30 and flight == 75}
  - {ask: "Make the ball take exactly 1 s to reach the top, and pause it there.", goal: speed == 9.8 and flight == 50}
probe:
  belief: shown('velocity') > 0 or shown('acceleration') == 0
  invariants:
    - {exact: shown('acceleration'), equals: 9.8}
    - {exact: shown('velocity'), equals: speed * abs(1 - flight / 50), within: 0.051}
    - {exact: shown('peak'), equals: speed * speed / 19.6, within: 0.051}
    - {exact: dy('acceleration'), equals: -4.5 * 9.8}
    - {exact: dy('velocity'), equals: 2 * speed * (1 - flight / 50)}
    - {exact: 236 - y('ball'), equals: 180 * (1 - (1 - flight / 50) ** 2)}
    - {constant: dy('graph') / dx('graph'), when: flight > 0}
matching:
  needs:
    - '\btop\b|highest|peak|apex|max\w* height|straight up|upwards?|vertical\w* (?:throw|toss|motion)|(?:throw|toss|threw)\w* (?:\w+ ){0,3}(?:up|vertically)|(?:way|goes) up|in(?:to)? the air|turn\w* (?:point|a?round)|(?:0|no) velocity|velocity (?:is|of) 0|\bv ?= ?0|(?:going|ris\w+|\bup\b).*(?:com\w+|back) down|\bapogee|mid.?air|momentar|instant|\bhang|\bris(?:es|ing)\b|\blob|changes? direction|stops? (?:rising|going up|for a)|(?:toss|throw|threw).*(?:accelerat|stop)|accelerat.*(?:toss|throw)'
    - 'accelerat|gravity|velocity|force|throw|threw|toss|\bg\b|\b[av] ?= ?0|m/s|ball|in(?:to)? the air|9\.8|toss|\bjump'
  numbers:
    - '{speed} ?(?:m/s(?!\^|/|2)|met(?:re|er)s? per)'
  phrasings:
    - acceleration at the top of a throw
    - Students say the acceleration is zero at the highest point
    - a ball thrown straight up
    - They think zero velocity means zero acceleration
    - A ball is tossed upwards at 15 m/s and they write a = 0 at the peak
    - Kids believe gravity switches off for a moment at the top
    - velocity-time graph for a ball thrown up and caught
    - My class thinks acceleration points up on the way up and down on the way down
    - vertical motion under gravity
    - They confuse velocity and acceleration when a tossed ball turns around
    - Is there a force on a coin at the top of its toss?
    - Show that g is still 9.8 at maximum height
    - The ball stops at the apex so they say it is not accelerating
    - signs of velocity and acceleration in a vertical throw
    - how something can be at rest for an instant at the top and still accelerate
    - Elena says that the stone has no acceleration at the instant it stops rising
    - I toss a beanbag up and they tell me that no force acts at its highest point
    - Let them scrub through a throw and watch the velocity and acceleration arrows
    - If it is not moving it cannot be accelerating, they argue
    - Thrown upward at 12 m/s, and they fill in 0 m/s² for the top
    - The juggler's ball hangs for a moment, so gravity must pause, they say
    - They think the acceleration shrinks as the ball climbs and grows as it comes down
    - The velocity graph crosses zero but its slope does not change
    - A trampolinist at the top of a bounce
    - up-and-down motion with constant downward acceleration
    - What is the acceleration of a ball at the peak of its flight?
    - The upward throw and gravity balance at the top, according to my class
    - v is zero and a is still g
    - A toy rocket coasts straight up and turns round, and they set both v and a to nothing there
    - speed versus acceleration for something flung into the air
    - They accept g on the way up and on the way down, but not at the instant that it turns
    - They think that something which has stopped for an instant in mid-air cannot be accelerating
    - "Their acceleration arrow copies the velocity arrow: up, then gone, then down"
    - A basketball player hangs at the height of a jump with nothing acting on him, they say
    - I lob my keys at the ceiling and ask about the moment when they turn
    - v = 0 so a = 0
    - If a really were zero up there, the ball would stay there
    - Their acceleration-time graph for a tossed apple dips to zero in the middle
    - A pancake at the very top of its flip
    - An arrow shot vertically pauses, and so does gravity, says Mae
    - Could they freeze a rising ball as it reverses and look at the arrows?
    - instantaneous rest with non-zero acceleration
    - Gravity takes over only after the ball has finished going up
    - I tossed a board rubber towards the ceiling and asked about the split second before it starts back. They all said that it has stopped, so its acceleration must be nothing.
