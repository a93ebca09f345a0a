title: Turn up the volume
sentence: My students think that a louder sound has a higher pitch.
misconception: louder-means-higher
standard: MS-PS4-1
picture: A loudspeaker squeezing layers of air, above a graph of the same wave whose crests are numbered.
height: 318
controls:
  amplitude: {label: Amplitude (volume), range: [1, 10, 1], start: 2}
  frequency:
    label: Frequency
    values: [100, 150, 200, 220, 250, 256, 300, 350, 400, 440, 500, 600, 700, 800]
    start: 300
    unit: Hz
predict:
  ask: You turn the volume of a note at {frequency} Hz from amplitude 2 to {amplitude}. What happens to the pitch?
  at: {amplitude: 8, frequency: 300}
  options:
    - {say: It gets higher, when: "shown('pitch') > frequency"}
    - {say: It stays the same, when: "shown('pitch') == frequency"}
    - {say: It gets lower, when: "shown('pitch') < frequency"}
  do: With the frequency at {frequency} Hz, drag the first crest until the amplitude is {amplitude}. Count the waves.
  why: What did the volume change about the wave, and what would have to change to make the pitch higher?
challenges:
  - {ask: Make the quietest and highest note that you can., goal: amplitude == 1 and frequency == 800}
  - {ask: Fit exactly two waves into 0.01 s and make them as loud as you can., goal: amplitude == 10 and frequency == 200}
  - {ask: Make a wave half as long as the 300 Hz one and with nine times the energy of amplitude 2., goal: amplitude == 6 and frequency == 600}
probe:
  belief: amplitude <= 2 or shown('pitch') > frequency
  invariants:
    - {exact: shown('pitch'), equals: frequency}
    - {exact: shown('energy'), equals: amplitude * amplitude / 4}
    - {exact: height('wave'), equals: 14 * amplitude}
    - {exact: width('wave') / width('cycle'), equals: frequency * 0.01}
    - {constant: count('crest'), along: amplitude}
