title: Does a table push?
sentence: My class says that a table is only in the way, and exerts no upward force on the books that rest on it.
misconception: surfaces-do-not-push
standard: MS-PS2-2
picture: A table whose top bends as books are stacked on it, with arrows for the forces on the books.
height: 286
controls:
  books: {label: Books on the table, range: [0, 4, 1], start: 0, by_hand: true}
  top: {label: Table top, choices: [Thin, Medium, Thick], start: 0}
predict:
  ask: You stack {books} books on a table. Each weighs 10 N. With how much force does the table push up on the stack?
  at: {books: 3}
  number: shown('push')
  unit: N
  options:
    - {say: 0 N, when: shown('push') == 0}
    - {say: 10 N, when: shown('push') == 10}
    - {say: 30 N, when: shown('push') == 30}
  do: Stack {books} books on the table. Watch the table top.
  why: Gravity pulls the books down, yet they stay still. How does the table manage that?
  because: A table is like a very stiff spring. The books bend it, usually too little to see, and it pushes back. It bends until its push up equals their weight, so the forces balance. This push is called the normal force.
challenges:
  - {ask: Make the table push up with 20 N., goal: books == 2}
  - {ask: Make it push with 30 N while bending as little as it can., goal: books == 3 and top == 2}
  - {ask: "See how far 1 book bends the thin top. Get that same bend with 4 times the push.", goal: books == 4 and top == 2}
probe:
  belief: shown('push') == 0
  invariants:
    - {exact: shown('push'), equals: 10 * count('book')}
    - {exact: dy('up') + dy('down'), equals: 0, when: books > 0}
    - {exact: (bottom('book') - 142) * 2 ** top, equals: 5 * books, when: books > 0}
    - {exact: bottom('table') - 148 - 5 * top, equals: 5 * books / 2 ** top}
