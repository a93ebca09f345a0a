- id: battery-gives-fixed-current
  subject: physics
  grades: 6-8
  title: A battery gives a fixed current
  belief: a battery gives the same current whatever is connected to it
  sound: A battery keeps a nearly fixed voltage. The current depends on the whole circuit, so it falls with more bulbs in series and rises with more in parallel.
  reteach: Keep an ammeter beside the battery. Have students predict and then read it with one bulb, two in series and two in parallel.
  standards: [4-PS3-2, MS-PS2-3]
  phrasings:
    - They think a battery always supplies the same current
    - Adding bulbs won't change the current from the cell, they say
- id: currents-clash
  subject: physics
  grades: 6-8
  title: Two currents clash in the bulb
  belief: current leaves both ends of a battery, and the two currents meet in the bulb to make light
  sound: There is one current, which goes the same way all round the loop, through the bulb and through the battery.
  reteach: Put a centre-zero ammeter on each side of a bulb, both facing the same way round the loop. Have students predict which way each needle will swing.
  standards: [4-PS3-2]
