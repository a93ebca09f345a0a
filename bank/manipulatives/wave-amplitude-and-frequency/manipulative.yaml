title: Turn up the volume
sentence: My students think that a louder sound has a higher pitch.
misconception: louder-means-higher
standard: MS-PS4-1
picture: A loudspeaker playing a note, and a graph of its wave with the crests numbered. The Listen button plays the note.
height: 256
controls:
  amplitude: {label: Amplitude (volume), range: [1, 10, 1], start: 2}
  frequency:
    label: Frequency
    values: [100, 150, 200, 220, 250, 256, 300, 350, 400, 440, 500, 600, 700, 800]
    start: 300
    unit: Hz
predict:
  ask: A note has a pitch of {frequency} Hz. You turn its volume from 2 to {amplitude}. What is its pitch now?
  at: {amplitude: 8, frequency: 300}
  number: shown('pitch')
  unit: Hz
  options:
    - {say: "Above {frequency} Hz", when: "shown('pitch') > frequency"}
    - {say: "Still {frequency} Hz", when: "shown('pitch') == frequency"}
    - {say: "Below {frequency} Hz", when: "shown('pitch') < frequency"}
  do: Press Listen. With the frequency at {frequency} Hz, drag the first crest until the amplitude is {amplitude}.
  why: What did the volume change about the wave? What would have to change to make the pitch higher?
  because: Turning up the volume makes the speaker move further each time, so the waves are taller. It does not make the speaker move more often. Pitch is how many waves come each second, so the pitch stays the same.
challenges:
  - {ask: Make the quietest and highest note that you can., goal: amplitude == 1 and frequency == 800}
  - {ask: "Fit exactly two waves into 0.01 s, as loud as you can.", goal: amplitude == 10 and frequency == 200}
  - {ask: Make waves half as long as at 300 Hz and three times as tall as at amplitude 2., goal: amplitude == 6 and frequency == 600}
probe:
  belief: amplitude <= 2 or shown('pitch') > frequency
  invariants:
    - {exact: shown('pitch'), equals: frequency}
    - {exact: shown('waves'), equals: frequency / 100}
    - {exact: hertz, equals: frequency, when: 80 <= frequency <= 2000}
    - {exact: loudness, equals: "min(1, amplitude / 10)", when: 80 <= frequency <= 2000}
    - {exact: height('wave'), equals: 13 * amplitude}
    - {exact: width('wave') / width('cycle'), equals: frequency * 0.01}
    - {constant: count('crest'), along: amplitude}
