- ask: A football with 16 J of kinetic energy rolls to a stop on a level field. How much of that energy still exists?
  at: {energy: 16, time: 4}
  when: shown('total') == 16
  right: 16 J
  believed: 0 J
  other: [4 J, 8 J]
- ask: A toy truck rolls into a sandpit and stops. What has happened to its kinetic energy?
  at: {energy: 4, time: 1, ground: 1}
  when: shown('thermal') == 4
  right: It has warmed the truck and sand
  believed: It has been used up and is gone
  other: [It has turned into a stopping force]
- ask: A skateboard coasts along a level path. Its kinetic energy drops from 16 J to 4 J. How much energy has stopped existing?
  at: {energy: 16, time: 2}
  when: shown('kinetic') == 4 and shown('total') == 16
  right: 0 J
  believed: 12 J
  other: [4 J, 16 J]
- ask: 'A book slides across a desk, and its kinetic energy drops from 9 J to 1 J. How much energy have the book, desk and air gained as warmth and sound?'
  at: {energy: 9, time: 2}
  when: shown('kinetic') == 1 and shown('thermal') == 8
  right: 8 J
  believed: 0 J
  other: [1 J, 9 J]
- ask: A ball rolls to a stop inside a sealed room that no energy can enter or leave. What happens to the total energy in the room?
  at: {energy: 4, time: 2}
  when: shown('kinetic') == 0 and shown('total') == 4
  right: It stays level
  believed: It goes down
  other: [It goes up]
- ask: A hockey ball starts with 9 J. After rolling over level grass, it has 1 J of kinetic energy. Counting every form, how much of the 9 J is there now?
  at: {energy: 9, time: 2}
  when: shown('kinetic') == 1 and shown('total') == 9
  right: 9 J
  believed: 1 J
  other: [8 J, 10 J]
- ask: 'One ball started with 16 J, and has stopped on sand. Another started with 9 J, and still rolls on grass. Counting the ground and the air too, which ball''s energy adds up to more now?'
  at: {energy: 16, time: 2, ground: 1}
  when: shown('kinetic') == 0 and shown('total') > 9
  right: The one on sand
  believed: The one on grass
  other: [Neither of them]
- ask: Friction slows a sliding puck, and its kinetic energy falls from 4 J to 1 J. What did friction do with the other 3 J?
  at: {energy: 4, time: 1}
  when: shown('kinetic') == 1 and shown('thermal') == 3
  right: Turned it into thermal energy
  believed: Wore it away until it was gone
  other: [Turned it into potential energy]
