numbers:
  - '{factor} times (?:as fast|faster|the (?:speed|velocity))'
  - '(?:speed|velocity) by (?:a factor of )?{factor}'
  - '^\D*{speed} ?m/s'
  - 'from {speed} ?(?:m/s )?to \d+ ?m/s'
topics:
  - kinetic energy
  - kinetic energy and speed
  - Why does braking distance quadruple when speed doubles?
  - kinetic energy is proportional to speed squared
  - energy of a moving object
  - stopping distance and speed
  - tripling the speed gives nine times the energy
phrasings:
  - Students say twice as fast means twice the energy
  - They forget to square the velocity in KE = 1/2 mv²
  - A car goes from 10 m/s to 20 m/s and they say its kinetic energy doubles
  - My class thinks 3 times the speed gives 3 times the kinetic energy
  - They draw a straight line for kinetic energy against speed
  - Kids think halving the speed halves the KE
  - Chloe says a bike at 20 km/h has twice the energy it had at 10 km/h
  - New drivers in my class think double the speed needs only double the distance to stop
  - They quote half m v squared and still reason as though it were linear
  - A ball thrown twice as fast does twice the damage, they say
  - At 40 a car needs twice the room to stop that it needs at 20, say my learner drivers
  - Hitting a wall at 60 is only twice as bad as at 30, they reckon
  - They treat energy of motion as going up in step with velocity
  - A puck at triple the speed slides three times as far before stopping, according to them
