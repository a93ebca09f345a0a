title: Two ramps, one height
sentence: My students think that a steeper ramp gives a faster speed at the bottom, even from the same height.
misconception: steeper-ramp-faster-finish
standard: HS-PS3-1
picture: Two blocks sliding down ramps of the same height and different slopes, each with a speed arrow and an energy bar.
height: 380
controls:
  time: {label: Time, range: [0, 2, 0.1], start: 0, unit: s, play: true}
  first: {label: Slope of ramp A, values: [20, 30, 40, 45, 60], start: 60, unit: °}
  second: {label: Slope of ramp B, values: [20, 30, 40, 45, 60], start: 20, unit: °}
predict:
  ask: Two blocks slide from rest down frictionless ramps of the same height. Which has more speed at the bottom?
  at: {first: 60, second: 20, time: 2}
  options:
    - {say: "Block A, on the {first}° ramp", when: "shown('A') > shown('B')"}
    - {say: "Block B, on the {second}° ramp", when: "shown('A') < shown('B')"}
    - {say: They have the same speed, when: "shown('A') == shown('B')"}
  do: With ramp A at {first}° and ramp B at {second}°, press Play or drag the time to {time} s.
  why: Compare the times, the speeds and the energy bars. What does the slope change, and what decides the speed at the bottom?
challenges:
  - {ask: Make ramp B the steeper one and let both blocks finish., goal: second > first and time * sin(first) >= 0.639}
  - {ask: Get both blocks to the bottom within 0.8 s., goal: "time <= 0.8 and time * sin(min(first, second)) >= 0.639"}
  - {ask: "Make block A take more than twice as long as block B. Does it finish with less speed?", goal: sin(second) > 2 * sin(first) and time * sin(first) >= 0.639}
probe:
  belief: first == second or time < 2 or shown('A') != shown('B')
  invariants:
    # A remix may add slopes, but both must still be ramps that a block finishes within the time.
    - {bounded: shown('finish-B'), between: [0, 2], when: time == 2}
    - {bounded: 'max(first, second)', between: [1, 80]}
    - {exact: shown('A'), equals: "min(9.8 * sin(first) * time, sqrt(2 * 9.8 * 2))", within: 0.051}
    - {exact: shown('B'), equals: "min(9.8 * sin(second) * time, sqrt(2 * 9.8 * 2))", within: 0.051}
    - {exact: length('arrow-A'), equals: length('arrow-B'), when: time == 2}
    - {exact: shown('finish-A'), equals: sqrt(4 / 9.8) / sin(first), when: time == 2, within: 0.0051}
    - {exact: width('kinetic-A') / 140, equals: (y('block-A') + 10 * cos(first) - 36) / 90}
matching:
  needs:
    - '\bramps?\b|inclin|\bslides?\b|\bhills?\b|downhill|coaster|\bslopes?\b|steep|\bsled|to the bottom|\bski(?:er|ing|s)?\b|skate|\btracks?\b|potential.*kinetic|\bg?pe\b.*\bke\b|conservation of (?:mechanical )?energy|chute|half.?pipe|toboggan|snowboard|slant|descen'
    - 'speed|fast|velocit|energy|quick|slow|friction|bottom|mgh|\bke\b|m/s'
  numbers:
    - '{first}[ -]?(?:°|deg\w*).*?(?!(?P=first)\b){second}[ -]?(?:°|deg)'
    - '{first} and {second}[ -]?(?:°|deg)'
  phrasings:
    - speed at the bottom of a ramp
    - Students think the steeper slide makes you faster at the bottom
    - two frictionless ramps of the same height
    - conservation of energy on an inclined plane
    - They say a block on a 60 degree ramp ends up faster than on a 30 degree ramp
    - potential energy turns into kinetic energy going down a slope
    - final speed depends on height and not on the angle of the incline
    - Kids confuse getting to the bottom first with having the greater speed
    - My class thinks a longer ramp gives more speed because there is more time to accelerate
    - Does a steeper roller coaster drop give a higher speed?
    - mgh = 1/2 mv² on a ramp
    - steep hill or gentle hill, which sledge is faster at the bottom?
    - Show that the path down a frictionless slope does not change the final velocity
    - They believe a steep ramp gives a cart more kinetic energy
    - ramp angle and final speed
    - Both slides are 3 m tall and smooth, yet Imani says the steeper one sends you off faster
    - Two marbles start at the same height on different tracks, and they expect the one that finishes first to be quicker at the end
    - Let them tilt two ramps and compare the speeds at the foot
    - A skateboarder takes a sharp drop or a long shallow slope from the same platform
    - The 45° incline must give twice the final speed of the 20° one, he says
    - gravitational potential store to kinetic store down a hill
    - More acceleration must mean more final velocity, they argue about ramps
    - Only the vertical drop sets the speed when there is no friction
    - A cyclist freewheels down a steep road or a winding road to the same valley floor
    - toy cars on steep and shallow ramps
    - They think a snowboarder ends up faster on the steeper run even with an equal descent
    - energy bar charts for a block sliding down an incline
    - conservation of mechanical energy
    - Sooner is not the same as faster at the bottom
    - playground slides of equal height and different steepness
    - Two water slides start from one platform, and they say the near-vertical one spits you out faster
    - A skier takes the black run or the gentle blue from the same summit to the same lodge
    - The ball on the short sharp track wins the race, so they say it is also going faster at the finish
    - From 2 m up, 50° gives 8 m/s and 25° gives 4 m/s, guesses Ola
    - They think the shape of the track decides the exit speed
    - The same height lost means the same speed gained
    - I prop a long plank and a short plank on one stool and roll a car down each
    - GPE to KE on a smooth slope
    - path independence of final speed
    - Could they change how steep a chute is and read the speedometer at its end?
    - A go-kart will be quicker at the foot of the steep side of the hill, they all say
    - They cannot believe that a gentle incline gets you to the same speed in the end
    - On our theme park trip they all agreed that the sheer drop must leave you going faster than the long gentle one, even though both start and end at the same level.
