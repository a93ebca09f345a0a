title: Speed and kinetic energy
sentence: My students think that doubling the speed doubles the kinetic energy.
misconception: energy-proportional-to-speed
standard: MS-PS3-1
picture: The kinetic energy of two cars drawn as tiles, above the distance that each car needs to stop.
height: 358
controls:
  speed: {label: Speed of car A, values: [2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30], start: 10, unit: m/s}
  factor: {label: "Speed of B compared with A", range: [0.5, 4, 0.25], start: 1, unit: ×}
predict:
  ask: Car A goes at {speed} m/s. An identical car, B, goes at {factor} times that speed. How much kinetic energy does B have?
  at: {speed: 10, factor: 2}
  options:
    - {say: "Less than {factor} times A's", when: "shown('ratio') < factor"}
    - {say: "Exactly {factor} times A's", when: "shown('ratio') == factor"}
    - {say: "More than {factor} times A's", when: "shown('ratio') > factor"}
  do: With car A at {speed} m/s, drag the corner of B's tile until B goes at {factor} times that speed.
  why: Count the tiles and compare the braking distances. What rule links the change in speed to the change in energy?
challenges:
  - {ask: Give car B nine times the energy of car A., goal: factor == 3}
  - {ask: Make car B stop in a quarter of car A's distance., goal: factor == 0.5}
  - {ask: Give car B exactly 450 kJ while it has between two and three times A's energy., goal: speed == 20 and factor == 1.5}
probe:
  belief: shown('ratio') == factor
  invariants:
    - {exact: shown('ratio'), equals: factor * factor}
    - {exact: shown('tile'), equals: speed * speed / 2}
    - {exact: shown('energy'), equals: (speed * factor) ** 2 / 2, within: 0.051}
    - {exact: area('second') / area('first'), equals: factor * factor}
    - {exact: width('skid-B') / width('skid-A'), equals: factor * factor}
    - {exact: shown('stop-A'), equals: speed * speed / 10, within: 0.051}
matching:
  needs:
    - 'kinetic(?! friction| theory)|\bke\b|mv\^?2|v(?:\^2| squared)|braking|(?:stopping|skid\w*) (?:distance|mark)|^(?=.*(?:energy|joule|\d ?k?j\b|damage|to stop|brake|skid)).*(?:speed|fast|quick|velocit|motion|moving|mph|km/h|kph|m/s)|^(?=.*energy)(?=.*\b(?:car|hit|crash|driv)).*(?:twice|doubl)|\bskid|\bbrakes?\b|road safety|speed limit|(?:doubl|twice|tripl).*\bstop|\bstop.*(?:doubl|twice|tripl)|\bek\b'
  numbers:
    - '{factor} times (?:as fast|faster|the (?:speed|velocity))'
    - '(?:speed|velocity) by (?:a factor of )?{factor}'
    - '^\D*{speed} ?m/s'
    - 'from {speed} ?(?:m/s )?to \d+ ?m/s'
  phrasings:
    - kinetic energy
    - kinetic energy and speed
    - Students say twice as fast means twice the energy
    - They forget to square the velocity in KE = 1/2 mv²
    - Why does braking distance quadruple when speed doubles?
    - A car goes from 10 m/s to 20 m/s and they say its kinetic energy doubles
    - My class thinks 3 times the speed gives 3 times the kinetic energy
    - kinetic energy is proportional to speed squared
    - They draw a straight line for kinetic energy against speed
    - why a crash at 60 mph has so much more energy than one at half the speed
    - energy of a moving object
    - Kids think halving the speed halves the KE
    - stopping distance and speed
    - Show that the relationship between velocity and kinetic energy is not linear
    - tripling the speed gives nine times the energy
    - Chloe says a bike at 20 km/h has twice the energy it had at 10 km/h
    - At 2 m/s the cart has 8 joules, so they predict 16 joules at 4 m/s
    - Let them change a car's speed and watch its energy and its skid grow
    - New drivers in my class think double the speed needs only double the distance to stop
    - Why is 30 mph so much more dangerous than 20 mph?
    - They quote half m v squared and still reason as though it were linear
    - Going a bit faster gives a lot more energy
    - A ball thrown twice as fast does twice the damage, they say
    - the v squared in the kinetic energy formula
    - Doubling the velocity quadruples the energy in the kinetic store
    - a graph of KE against speed is a curve
    - Which matters more for kinetic energy, mass or speed?
    - speed limits, road safety and braking
    - "Two identical trucks, one moving three times as quickly: compare their energies"
    - middle school motion energy
    - a small increase in speed makes the car take much longer to stop
    - At 40 a car needs twice the room to stop that it needs at 20, say my learner drivers
    - Hitting a wall at 60 is only twice as bad as at 30, they reckon
    - A runner has 200 J, and at double the pace they give her 400 J
    - They treat energy of motion as going up in step with velocity
    - Ten miles an hour over the limit can't make much difference to a crash, he says
    - why the skid marks are four times as long
    - Doubling the mass and doubling the speed have the same effect on the energy, they think
    - Ek against v
    - It takes as much energy to get from 10 to 20 m/s as from 0 to 10, they say
    - They leave out the square every time they work out the energy of a moving trolley
    - Could they turn up the speed and see blocks of energy stack up?
    - A puck at triple the speed slides three times as far before stopping, according to them
    - A lot of my students are learning to drive, and it scares me that they think going 60 rather than 30 just means needing twice as much road to pull up.
