- ask: A 1 kg book on a shelf has 20 J of potential energy. How much does a 3 kg vase on the same shelf have?
  at: {mass: 3, height: 2}
  when: shown('energy') == 60
  right: 60 J
  believed: 20 J
  other: [23 J, 30 J]
- ask: A 1 kg bird and a 5 kg cat sit on the same branch, 4 m up. Which has more potential energy?
  at: {mass: 5, height: 4}
  when: shown('energy') > 40
  right: The cat has more
  believed: They have the same
  other: [The bird has more]
- ask: A 4 kg paint tin is 2 m above the ground. A 1 kg hammer is 3 m above the ground. Which has more potential energy?
  at: {mass: 4, height: 2}
  when: shown('energy') > 30
  right: The tin has more
  believed: The hammer has more
  other: [They have the same]
- ask: A bucket hangs 5 m up. Rain fills it until its mass has doubled. What happens to the potential energy of the bucket and its contents?
  at: {mass: 2, height: 5}
  when: shown('energy') == 2 * 50
  right: It is twice as big
  believed: It is just as big
  other: [It is half as big]
- ask: A 4 kg bag on a table has 40 J of potential energy. You unpack it until it is 1 kg, and leave it there. How much does it have now?
  at: {mass: 1, height: 1}
  when: shown('energy') == 10
  right: 10 J
  believed: 40 J
  other: [37 J, 160 J]
- ask: A 1 kg drone hovers 4 m up. At what height does a 2 kg drone have the same potential energy?
  at: {mass: 2, height: 2}
  when: shown('energy') == 40
  right: 2 m
  believed: 4 m
  other: [1 m, 8 m]
- ask: A 2 kg brick gains 60 J of potential energy when it is carried upstairs. How much does a 5 kg brick gain on the same stairs?
  at: {mass: 5, height: 3}
  when: shown('energy') == 150
  right: 150 J
  believed: 60 J
  other: [24 J, 300 J]
- ask: A 5 kg pumpkin is on a wall 1 m high. A 1 kg coconut is 5 m up a tree. Which has more potential energy?
  at: {mass: 5, height: 1}
  when: shown('energy') == 50
  right: They have the same
  believed: The coconut has more
  other: [The pumpkin has more]
