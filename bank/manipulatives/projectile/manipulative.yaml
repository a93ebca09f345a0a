title: One dropped, one launched
sentence: My students think that a bullet fired horizontally stays up longer than a bullet dropped.
misconception: sideways-speed-delays-fall
standard: HS-PS2-1
picture: One ball dropped from a tower and one launched horizontally, with trails of dots and arrows for the horizontal and vertical velocity.
height: 312
controls:
  time: {label: Time, range: [0, 3, 0.1], start: 0, unit: s, play: true}
  speed: {label: Launch speed, range: [0, 20, 1], start: 15, unit: m/s}
predict:
  ask: With no air, a dropped ball falls for {time} s. Another is launched horizontally at {speed} m/s. How long does it take to fall as far?
  at: {speed: 15, time: 3}
  number: time * sqrt(shown('drop') / shown('launch')) if shown('launch') > 0 else time
  unit: s
  options:
    - {say: "More than {time} s", when: "shown('drop') > shown('launch')"}
    - {say: "Less than {time} s", when: "shown('drop') < shown('launch')"}
    - {say: "Exactly {time} s", when: "shown('drop') == shown('launch')"}
  do: With the launch speed at {speed} m/s, press Play or drag the launched ball until the time is {time} s.
  why: Watch the launched ball's two velocity arrows. Which one does gravity change, and why does that decide when it lands?
  because: Gravity pulls straight down, so it changes only the downward velocity. Both balls start with no downward velocity and gain 9.8 m/s of it every second, so they stay level. The sideways velocity decides where the ball lands, but not when.
challenges:
  - {ask: Launch the ball as fast as you can and let it land., goal: speed == 20 and time == 3}
  - {ask: Land the ball on the ground 24 m along., goal: speed * time == 24 and time == 3}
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
