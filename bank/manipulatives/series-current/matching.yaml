numbers:
  - '{volts}[ -]?(?:v|volts?)\b\D*{bulbs} (?:identical )?(?:light ?)?(?:bulbs?|lamps?)'
  - '{bulbs} (?:identical )?(?:light ?)?(?:bulbs?|lamps?)\D*{volts}[ -]?(?:v|volts?)\b'
  - '{volts}[ -]?(?:v|volts?)\b'
  - '{bulbs} (?:identical )?(?:light ?)?(?:bulbs?|lamps?)'
topics:
  - current in a series circuit
  - current is the same everywhere in a series loop
  - ammeter readings before and after a lamp
  - series circuits
  - electric current
phrasings:
  - Students think current gets used up as it goes round the circuit
  - They say there is less current after the bulb than before it
  - With 3 bulbs in series they expect the last one to be dimmer
  - Kids believe the bulb eats the electricity
  - My class thinks no current comes back to the battery
  - A 6 V battery and 2 bulbs, and they predict the second ammeter reads less
  - They think electrons are used up by a light bulb
  - The bulb nearest the battery gets the most current, they say, and the rest get less
  - 0.4 amps enter the lamp, so Harvey expects 0.2 amps to leave it
  - Each bulb takes its share and passes on what is left, they say
  - They think of electricity as fuel that gets burnt on the way round
  - The wire going back to the cell carries less than the wire coming out
  - The motor soaks up some of the amps, according to my class
  - The second lamp only gets the leftovers, they say
  - 2 A goes in and 1 A comes out, because the bulb needed some
  - Electricity gets turned into light, so there is less of it afterwards
