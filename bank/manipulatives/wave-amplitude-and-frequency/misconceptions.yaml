- id: louder-means-higher
  subject: physics
  grades: 6-8
  title: Louder means higher
  belief: making a sound louder also makes its pitch higher
  sound: Amplitude and frequency are independent. A larger amplitude makes a sound louder, and a higher frequency makes its pitch higher.
  reteach: Pluck one string gently and then firmly while watching an oscilloscope trace. Count the waves each time, then shorten the string and count again.
  standards: [MS-PS4-1, 4-PS4-1]
