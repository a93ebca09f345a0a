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
