title: Follow the current round
sentence: My students think that a bulb uses up the current.
misconception: bulb-uses-up-current
standard: 4-PS3-2
picture: A battery and bulbs in one loop, an ammeter that moves between eight numbered points, and a bar for the current measured at each.
height: 380
controls:
  volts: {label: Battery, values: [1.5, 3, 4.5, 6, 9, 12], start: 12, unit: V}
  bulbs: {label: Bulbs, range: [1, 3, 1], start: 2}
  point: {label: Ammeter at point, range: [1, 8, 1], start: 1}
predict:
  ask: In a {bulbs}-bulb series circuit, point 1 is before any bulb and point 8 is after every bulb. How large is the current at point {point}?
  at: {volts: 12, bulbs: 2, point: 8}
  options:
    - {say: Zero, when: "shown('here') == 0"}
    - {say: "Less than at point 1, but not zero", when: "0 < shown('here') < shown('first')"}
    - {say: The same as at point 1, when: "shown('here') == shown('first')"}
    - {say: More than at point 1, when: "shown('here') > shown('first')"}
  do: With the battery at {volts} V and the number of bulbs at {bulbs}, drag the ammeter round the loop to point {point}.
  why: The bulbs give out light, so they must get something from the battery. What changes round the loop, and what does not?
challenges:
  - {ask: "With three bulbs, measure the current between two of them.", goal: bulbs == 3 and 4 <= point <= 5}
  - {ask: Make a current of 0.60 A flow back into the battery at point 8., goal: volts == 3 * bulbs and point == 8}
  - {ask: Find a point where each coulomb has exactly a third of its energy left., goal: bulbs == 3 and point == 5}
probe:
  belief: point < 6 or shown('here') < shown('first')
  invariants:
    - {exact: shown('here'), equals: volts / bulbs / 5, within: 0.0051}
    - {exact: shown('here'), equals: shown('first')}
    - {constant: height('bar'), along: point}
    - {exact: height('bar') / 36, equals: shown('here'), within: 0.0051}
    - {exact: count('bulb'), equals: bulbs}
    - {exact: shown('energy'), equals: volts, when: point <= 3}
    - {exact: shown('energy'), equals: 0, when: point >= 6}
matching:
  needs:
    - 'current|\d ?m?a\b.*\d ?m?a\b|motor|buzzer|circuit|ammeter|\bamp(?:ere)?s?\b|electric|electrons?|charge|bulbs?\b|lamps?\b|\blights?\b|batter(?:y|ies)|resistor'
    - 'series|\bus(?:e|es|ed|ing) (?:\w+ ){0,2}up|consum|\beat|same|less|weak|dim|faint|bright|after|before|round|loop|ammeter|conserv|\bout\b|lost|left|leav|first|1st|last|return|back|simple circuit|current in|^\W*(?:electric\w* )?current\W*$|in a (?:row|line|chain)|\d ?m?a\b.*\d ?m?a\b|small|lower|drop|decreas|reduc|reading|\bflow|shar|spent|tak(?:e|es|ing)\b|\btook|burn|everywhere|each point|2nd'
    - '^(?!.*\bparallel\b)|series'
  numbers:
    - '{volts}[ -]?(?:v|volts?)\b\D*{bulbs} (?:identical )?(?:light ?)?(?:bulbs?|lamps?)'
    - '{bulbs} (?:identical )?(?:light ?)?(?:bulbs?|lamps?)\D*{volts}[ -]?(?:v|volts?)\b'
    - '{volts}[ -]?(?:v|volts?)\b'
    - '{bulbs} (?:identical )?(?:light ?)?(?:bulbs?|lamps?)'
  phrasings:
    - current in a series circuit
    - Students think current gets used up as it goes round the circuit
    - They say there is less current after the bulb than before it
    - current is the same everywhere in a series loop
    - With 3 bulbs in series they expect the last one to be dimmer
    - ammeter readings before and after a lamp
    - Kids believe the bulb eats the electricity
    - conservation of charge in a simple circuit
    - My class thinks no current comes back to the battery
    - A 6 V battery and 2 bulbs, and they predict the second ammeter reads less
    - Energy is transferred in a circuit but current is not consumed
    - They think electrons are used up by a light bulb
    - series circuits
    - The bulb nearest the battery gets the most current, they say, and the rest get less
    - Show what a resistor does to the current going around a single loop
    - 0.4 amps enter the lamp, so Harvey expects 0.2 amps to leave it
    - Each bulb takes its share and passes on what is left, they say
    - Let them put a meter at different places in a one-loop circuit
    - They think of electricity as fuel that gets burnt on the way round
    - The first light in the chain should be the brightest and the last the faintest
    - The wire going back to the cell carries less than the wire coming out
    - A1 reads 3 A before the resistor, and they put 2 A for A2 after it
    - The battery goes flat because its current has been spent, they reckon
    - the same flow of charge at every point, like a bicycle chain
    - Christmas lights wired one after another
    - electric current
    - The motor soaks up some of the amps, according to my class
    - the consumption model of electric current
    - They draw thinner and thinner arrows round the circuit diagram
    - What goes into a component must come out of it
    - Could they watch dots of charge go through a bulb and count them on each side?
    - an animation of electrons flowing round one loop
    - The second lamp only gets the leftovers, they say
    - 2 A goes in and 1 A comes out, because the bulb needed some
    - They think the return wire is empty
    - The buzzer drinks some of the flow, like petrol
    - Fairy lights at the far end of the string should be dimmer
    - Three meters round one loop, and they predict 0.6, 0.4 and 0.2
    - Electricity gets turned into light, so there is less of it afterwards
    - the rope loop model of a circuit
    - current attenuation
    - Swap the bulb and the resistor and the bulb will get its electricity first, says Lev
    - We wired three lamps in a ring and before switching on they told me the first would hog most of it and the last would hardly glow, as there'd be little left by then.
    - They expect 1.5 A going into the buzzer and 0.9 A after it
