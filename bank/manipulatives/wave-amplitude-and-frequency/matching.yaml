numbers:
  - '{frequency} ?(?:hz|hertz)'
  - 'amplitude from \d+ to {amplitude}'
  - 'amplitude (?:of|to|is) {amplitude}'
topics:
  - wave amplitude and frequency
  - pitch and loudness
  - Turning up the volume on a 440 Hz note does not change its pitch
  - volume versus pitch
  - sound waves
  - waves
phrasings:
  - Students think a louder sound is a higher sound
  - They mix up amplitude and frequency
  - Kids say a taller wave has a higher pitch
  - My class thinks plucking a string harder makes a higher note because it is louder
  - They believe a bigger amplitude means more waves per second
  - They say a quiet sound must have a low frequency
  - Felix says that banging the tuning fork harder raises the note
  - They use high and loud as if they were one word
  - Ask for a lower note and they whisper
  - They point at the taller trace when I ask which sound is higher pitched
  - Crank up the stereo and the frequency increases, they think
  - Bigger vibrations must be faster vibrations, according to my class
  - A 200 Hz tone played louder becomes 400 Hz, says Mo
  - I ask them to sing higher and they just sing louder
  - Hit the drum harder and the note goes up, they say
