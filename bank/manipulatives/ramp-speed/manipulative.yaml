title: Two ramps, one height
sentence: My students think that a steeper ramp gives a faster speed at the bottom, even from the same height.
misconception: steeper-ramp-faster-finish
standard: HS-PS3-1
picture: Two blocks sliding down ramps of the same height and different slopes, each with a speed arrow and an energy bar.
height: 334
controls:
  time: {label: Time, range: [0, 2, 0.1], start: 0, unit: s, play: true, seconds: 2}
  first: {label: Slope of ramp A, values: [20, 30, 40, 45, 60], start: 60, unit: °}
  second: {label: Slope of ramp B, values: [20, 30, 40, 45, 60], start: 20, unit: °}
predict:
  ask: Two blocks slide from rest down frictionless ramps of the same height. A, on a {first}° ramp, reaches the bottom at 6.3 m/s. How fast is B at the bottom of a {second}° ramp?
  at: {first: 60, second: 20, time: 2}
  number: shown('B')
  unit: m/s
  options:
    - {say: Less than 6.3 m/s, when: "shown('A') > shown('B')"}
    - {say: More than 6.3 m/s, when: "shown('A') < shown('B')"}
    - {say: "6.3 m/s, like A", when: "shown('A') == shown('B')"}
  do: With ramp A at {first}° and ramp B at {second}°, press Play or slide the time to {time} s.
  why: Compare the times, the speeds and the energy bars. What does the slope change, and what decides the speed at the bottom?
  because: Both blocks drop the same height, so each kilogram turns the same potential energy into kinetic energy. That gives the same speed at the bottom. The steeper ramp speeds its block up more quickly, but for less time. It arrives sooner, not faster.
challenges:
  - {ask: Make ramp B the steeper one and let both blocks reach the bottom., goal: second > first and time * sin(first) >= sqrt(4 / 9.8)}
  - {ask: Set the slopes so that each block needs less than 0.8 s to reach the bottom., goal: "0.8 * sin(min(first, second)) > sqrt(4 / 9.8)"}
  - {ask: Set the slopes so that block A needs more than twice as long as block B., goal: sin(second) > 2 * sin(first)}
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
