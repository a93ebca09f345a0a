title: One dropped, one launched
sentence: My students think that a bullet fired horizontally stays up longer than a bullet dropped.
misconception: sideways-speed-delays-fall
standard: HS-PS2-1
picture: One ball dropped from a tower and one launched horizontally, with trails of dots and arrows for the horizontal and vertical velocity.
height: 330
controls:
  time: {label: Time, range: [0, 3, 0.1], start: 0, unit: s, play: true}
  speed: {label: Launch speed, range: [0, 20, 1], start: 15, unit: m/s}
predict:
  ask: One ball is dropped just as another is launched horizontally at {speed} m/s. With no air, which falls further in {time} s?
  at: {speed: 15, time: 3}
  options:
    - {say: The dropped ball, when: "shown('drop') > shown('launch')"}
    - {say: The launched ball, when: "shown('drop') < shown('launch')"}
    - {say: "Neither: they stay level", when: "shown('drop') == shown('launch')"}
  do: With the launch speed at {speed} m/s, press Play or drag the launched ball until the time is {time} s.
  why: Watch the launched ball's two velocity arrows. Which one does gravity change, and why does that decide when it lands?
challenges:
  - {ask: Launch the ball as fast as you can and let it land., goal: speed == 20 and time == 3}
  - {ask: Make the ball land 24 m along., goal: speed * time == 24 and time == 3}
  - {ask: "Pause the ball when it is 36 m along and 19.6 m down.", goal: speed == 18 and time == 2}
probe:
  belief: speed == 0 or time == 0 or shown('launch') < shown('drop')
  invariants:
    - {exact: shown('launch'), equals: 4.9 * time * time, within: 0.051}
    - {exact: shown('drop'), equals: shown('launch')}
    - {exact: shown('falling'), equals: 9.8 * time, within: 0.051, when: time >= 0.5}
    - {exact: shown('along'), equals: speed * time}
    - {exact: y('launched'), equals: y('dropped')}
    - {exact: y('ground') - bottom('launched'), equals: 4.05 * 4.9 * (9 - time * time)}
    - {exact: x('launched') - 56, equals: 4.05 * speed * time}
    - {constant: dx('sideways'), along: time}
    - {constant: dy('downwards'), along: speed}
matching:
  needs:
    - 'projectile|horizontal|sideways|bullet|cannon|launch|\bfir(?:e|ed|ing)\b|\bsho(?:t|ot)|trajector|parabol|forwards?\b|off (?:of )?(?:a|the) (?:\w+ )?(?:table|cliff|desk|edge|roof|ledge|bench|building|tower|bridge|counter)|(?:from|out of) (?:a|an|the) (?:\w+ )?(?:aero|air)?plane|(?:thr[oe]w|kick|flick).*drop|drop.*(?:thr[oe]w|kick|flick)|2.?d\w* motion|x and y|\blevel\b|\bflat\b|straight out|\b2.?d\b|2.dimension|\barc\b|curved path|components|\b(?:run|jump|div|roll|slid|driv|fl[iy])\w* (?:\w+ )?off\b|\boutwards?\b|across|(?:plane|helicopter|drone|pilot|moving|flying).*(?:releas|drop)|(?:releas|drop).*(?:plane|helicopter|drone|moving)'
    - 'projectile|fall|drop|\bland|ground|floor|gravity|velocit|motion|\bair\b|ball|bullet|flight|trajector|launch|cliff|parabol|\bdown|vertical|kinematic|\bhit|water|\btime\b'
  numbers:
    - '{speed} ?(?:m/s(?!\^|/)|met(?:re|er)s? per|mps)'
  phrasings:
    - projectile motion
    - a bullet dropped and a bullet fired
    - horizontal and vertical motion are independent
    - Students think a ball launched sideways stays in the air longer than one that is dropped
    - Show that the horizontal velocity of a projectile stays constant
    - A marble rolls off a table at 3 m/s while another is dropped. Which lands first?
    - They believe the faster you throw it horizontally, the longer it takes to fall
    - horizontal launch from a cliff
    - Kids say a thrown ball carries a forward force that runs out
    - why a projectile follows a parabola
    - cannonball fired horizontally at 20 m/s versus one dropped
    - My class thinks gravity slows down the sideways motion
    - x and y components of a projectile's velocity
    - a package dropped from a plane keeps moving forwards
    - They draw the ball going straight out and then falling straight down, like a cartoon running off a cliff
    - time of flight does not depend on launch speed
    - Sasha says the ball that shoots off the bench lands later because it has further to go
    - One penny is knocked sideways off a ledge as another drops, and they expect two separate clicks
    - Let them set the launch speed and compare with a ball that simply drops
    - Moving forward fast helps a thing resist gravity, they think
    - An arrow shot level and an arrow let go from the same height
    - A car drives off a cliff at 25 m/s and they say it falls more slowly than a dropped stone
    - Sideways speed has no effect on how quickly something falls
    - two-dimensional motion split into across and down
    - A dart fired flat from a toy launcher hangs in the air longer, according to my class
    - They use the horizontal speed to work out the time to hit the ground
    - A runner drops a ball and they think it lands behind her
    - the curved path of a ball thrown off a building
    - Gravity only starts to act once the forward push wears off, they say
    - strobe picture of a dropped ball next to a projected ball
    - A helicopter flying along releases a crate, and they draw it landing right below where it was let go
    - A pilot should release the supplies when exactly over the target, they say
    - One diver runs off the board and one steps off, and they think that the runner splashes later
    - I flick one coin off the desk and nudge another, and nobody expects a tie
    - Keys dropped on a moving train land behind you, they say
    - The ball leaving the table at 6 m/s is airborne twice as long as the one at 3 m/s, says Raf
    - Going fast across holds it up
    - Water from a level hose goes straight for a while before it starts to dip, in their drawings
    - independence of perpendicular components of motion
    - the monkey and the hunter
    - Could they fire one marble sideways while a second falls beside it?
    - A stone hurled straight out to sea and one let fall from the clifftop
    - I did the demo where one ball is knocked across the lab as another falls straight down. They heard a single click and still maintain that the one that travelled further landed later.
    - I throw one stone straight out over the lake and let another fall from my hand, and they pick the second to splash first
