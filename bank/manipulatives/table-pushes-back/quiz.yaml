- ask: A cat that weighs 40 N is asleep on a level bench. How hard does the bench push up on the cat?
  at: {books: 4, top: 1}
  when: shown('push') == 40
  right: 40 N
  believed: 0 N
  other: [4 N, 80 N]
- ask: A bag of flour rests on a kitchen counter. Which forces act on the bag?
  at: {books: 1, top: 2}
  when: dy('up') > 0 and dy('down') < 0
  right: A pull down and a push up
  believed: A pull down and nothing else
  other: [A push up and nothing else]
- ask: A 20 N plant pot stands on a thick stone step. How hard does the step push up on it?
  at: {books: 2, top: 2}
  when: shown('push') == 20
  right: 20 N
  believed: 0 N
  other: [10 N, 40 N]
- ask: A 10 N box sits on a shelf. You put a 20 N box on top of it. What happens to the shelf's upward force on the bottom box?
  at: {books: 3}
  when: shown('push') == 30
  right: It goes up to 30 N
  believed: It stays at 0 N
  other: [It stays at 10 N, It goes up to 20 N]
- ask: A 30 N toolbox is moved from a bendy plank to a solid workbench. Which of them pushes up on it while it rests there?
  at: {books: 3, top: 2}
  when: shown('push') == 30
  right: Both of them, with 30 N each
  believed: Neither of them, at any time
  other: ["Both, but the workbench harder"]
- ask: Gravity pulls down on a laptop with 20 N as it lies on a desk. Why does the laptop stay still?
  at: {books: 2, top: 1}
  when: dy('up') + dy('down') == 0
  right: The desk pushes it up with 20 N
  believed: The desk blocks it, with no force
  other: [The desk pushes it up with 40 N]
- ask: Four bottles, 10 N each, stand on a table. You take three away. How hard does the table push up on the last one?
  at: {books: 1, top: 1}
  when: shown('push') == 10
  right: 10 N
  believed: 0 N
  other: [30 N, 40 N]
- ask: A 40 N school bag lies on the floor. How does the floor's upward force on the bag compare with the bag's weight?
  at: {books: 4, top: 2}
  when: dy('up') + dy('down') == 0
  right: It is equal to the weight
  believed: There is no upward force
  other: [It is more than the weight, It is half of the weight]
