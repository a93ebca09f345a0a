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
matching:
  needs:
    - '^(?!.*(?:doppler|siren|\becho|vacuum))'
    - 'amplitude|\bloud|\bpitch(?!ed (?:level|at|a\b|the\b)|er)|quiet|\bsofter|sound wave|oscilloscope|(?:tall|big|high)\w* waves?|wavelength|\bhz\b|hertz|frequenc.*(?:wave|sound|volume)|(?:wave|sound|volume).*frequenc|^(?=.*\b(?:waves?|notes?|sounds?|tones?)\b).*(?:high|height|tall|lower|harder|volume)|shout|whisper|decibel|\bcrests?\b|(?:voice|note|tone|vibrat).*frequenc|frequenc.*(?:voice|note|tone|vibrat)|^(?=.*\b(?:waves?|vibrations?)\b).*(?:bigg|larg|often|fast|quick|energy)'
  numbers:
    - '{frequency} ?(?:hz|hertz)'
    - 'amplitude from \d+ to {amplitude}'
    - 'amplitude (?:of|to|is) {amplitude}'
  phrasings:
    - wave amplitude and frequency
    - pitch and loudness
    - Students think a louder sound is a higher sound
    - They mix up amplitude and frequency
    - Turning up the volume on a 440 Hz note does not change its pitch
    - Kids say a taller wave has a higher pitch
    - reading sound waves on an oscilloscope
    - My class thinks plucking a string harder makes a higher note because it is louder
    - amplitude is independent of frequency
    - what makes a sound loud or quiet, high or low
    - They believe a bigger amplitude means more waves per second
    - "properties of waves: amplitude, wavelength and frequency"
    - volume versus pitch
    - how the energy of a wave depends on its amplitude
    - They say a quiet sound must have a low frequency
    - Felix says that banging the tuning fork harder raises the note
    - They use high and loud as if they were one word
    - Let them change the height of a wave and how often it repeats, separately
    - Ask for a lower note and they whisper
    - They point at the taller trace when I ask which sound is higher pitched
    - Crank up the stereo and the frequency increases, they think
    - Bigger vibrations must be faster vibrations, according to my class
    - A 200 Hz tone played louder becomes 400 Hz, says Mo
    - Shake the rope further up and down and they expect more crests to go by
    - loudness comes from amplitude and pitch comes from frequency
    - Can a sound be both deep and loud, or squeaky and quiet?
    - Blowing harder or strumming harder on an instrument changes the volume, not the note
    - sound waves
    - They squash the waves closer together when drawing a louder sound
    - decibels and hertz measure different things
    - I ask them to sing higher and they just sing louder
    - Hit the drum harder and the note goes up, they say
    - They draw more wiggles for a shout than for a murmur
    - A mouse's squeak is high, so it must be a tall wave
    - the height of a trace versus how bunched up it is
    - Pressing a piano key gently gives a lower note, says Bex
    - Could they turn two knobs on a signal generator and see what each does to the trace?
    - Big waves on a slinky have to come more often
    - A bass drum can't be loud and low at once, they think
    - Doubling the amplitude takes 300 Hz to 600 Hz
    - what changes in the waveform when a speaker is turned down
    - We had the guitar out today, and every time I played the same string more strongly they said the note had gone up. They have no separate idea of volume.
    - waves
