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
- ask: 'A 20,000 kg rail wagon rolls into a 500 kg cart, and pushes it with 14 kN. The wagon''s own bumper cracks under any push above 10 kN. What happens to that bumper?'
  at: {truck: 20000, car: 500, bump: 50}
  when: round(shown('on-car')) == 14 and shown('on-truck') > 10
  right: 'It cracks, as the push on it is above 10 kN'
  believed: 'It holds, as the push on it is below 10 kN'
  other: ['It holds, as there is no push on it at all']
- ask: 'A heavy boat bumps a light boat. They have matching springs as bumpers. Whose spring is squashed more?'
  at: {truck: 3000, car: 500, bump: 50}
  when: width('spring-b') == width('spring-c')
  right: Neither boat's
  believed: The light boat's
  other: [The heavy boat's]
- ask: 'A 1000 kg car rolls into a parked 2000 kg pickup, and pushes it with 16 kN. The car''s own bumper cracks under any push above 20 kN. What happens to that bumper?'
  at: {truck: 1000, car: 2000, bump: 50}
  when: round(shown('on-car')) == 16 and shown('on-truck') < 20
  right: 'It holds, as the push on it is below 20 kN'
  believed: 'It cracks, as the push on it is above 20 kN'
  other: ['It holds, as there is no push on it at all']
- ask: 'A truck hits a small car, and the car''s speed changes much more than the truck''s. Why?'
  at: {truck: 8000, car: 800, bump: 50}
  when: shown('on-car') == shown('on-truck') > 0
  right: 'Equal forces act, but the car has less mass'
  believed: A bigger force acts on the car than the truck
  other: ['A force acts on the car, but not on the truck']
- ask: 'A 10,000 kg bus bumps a 1000 kg car with 19 kN. Elsewhere, a 1000 kg taxi bumps a 1000 kg car with 14 kN. Which is pushed back harder, the bus or the taxi?'
  at: {truck: 10000, car: 1000, bump: 50}
  when: round(shown('on-car')) == 19 and shown('on-truck') > 14
  right: The bus
  believed: The taxi
  other: [Neither one]
- ask: 'A 2000 kg van bumps a 1000 kg car. At one moment, the van''s push is speeding the car up at 16 m/s². How quickly is the car''s push slowing the van?'
  at: {truck: 2000, car: 1000, bump: 50}
  when: round(shown('on-car')) == 16 and round(shown('on-truck') / 2) == 8
  right: 8 m/s²
  believed: 4 m/s²
  other: [16 m/s²]
