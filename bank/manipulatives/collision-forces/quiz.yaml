- ask: 'A 10,000 kg bus bumps a 1000 kg car. Which one pushes harder on the other?'
  at: {truck: 10000, car: 1000, bump: 50}
  when: shown('on-car') == shown('on-truck') > 0
  right: Neither one
  believed: The bus
  other: [The car]
- ask: 'A 4000 kg van hits a 1000 kg car with a force of 18 kN. How hard does the car push on the van?'
  at: {truck: 4000, car: 1000, bump: 50}
  when: round(shown('on-car')) == 18 and round(shown('on-truck')) == 18
  right: 18 kN
  believed: 4.5 kN
  other: [72 kN]
- ask: 'A 20,000 kg rail wagon rolls into a 500 kg cart. How does the force on the cart compare with the force on the wagon?'
  at: {truck: 20000, car: 500, bump: 50}
  when: shown('on-car') == shown('on-truck') > 0
  right: It is the same size
  believed: It is much bigger
  other: [It is much smaller]
- ask: 'A heavy boat bumps a light boat. They have matching springs as bumpers. Whose spring is squashed more?'
  at: {truck: 3000, car: 500, bump: 50}
  when: width('spring-b') == width('spring-c')
  right: Neither boat's
  believed: The light boat's
  other: [The heavy boat's]
- ask: 'A 1000 kg car rolls into a parked 2000 kg pickup. The car pushes with 16 kN. How hard does the pickup push back?'
  at: {truck: 1000, car: 2000, bump: 50}
  when: round(shown('on-car')) == 16 and round(shown('on-truck')) == 16
  right: 16 kN
  believed: 32 kN
  other: [8 kN]
- ask: 'A truck hits a small car, and the car''s speed changes much more than the truck''s. Why?'
  at: {truck: 8000, car: 800, bump: 50}
  when: shown('on-car') == shown('on-truck') > 0
  right: 'Equal forces act, but the car has less mass'
  believed: A bigger force acts on the car than the truck
  other: ['A force acts on the car, but not on the truck']
- ask: 'A 1000 kg bull runs into a 500 kg cow. How hard does the cow push on the bull?'
  at: {truck: 1000, car: 500, bump: 50}
  when: shown('on-car') == shown('on-truck') > 0
  right: Just as hard as the bull pushes
  believed: Half as hard as the bull pushes
  other: [Twice as hard as the bull pushes]
- ask: 'You draw force arrows for a 5000 kg tractor bumping a 500 kg trailer. Which arrow should be longer?'
  at: {truck: 5000, car: 500, bump: 50}
  when: dx('on-car') == -dx('on-truck') > 0
  right: Neither of the arrows
  believed: The push on the trailer
  other: [The push on the tractor]
