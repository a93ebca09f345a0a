- ask: "A fair coin lands heads 3 times in a row. What is the chance of tails on the next flip?"
  at: {run: 3, tries: 200}
  when: shown('tails-chance') == 1 / 2 and shown('heads-chance') == 1 / 2
  right: "Exactly 1/2"
  believed: "More than 1/2"
  other: ["Less than 1/2"]
- ask: "A spinner is half red and half blue. It lands on red 5 times in a row. Which is more likely next?"
  at: {run: 5, tries: 200}
  when: shown('tails-chance') == 1 / 2 and shown('heads-chance') == 1 / 2
  right: "Neither one"
  believed: "Blue"
  other: ["Red"]
- ask: "A fair die shows an even number 4 times in a row. What is the chance that the next roll is odd?"
  at: {run: 4, tries: 200}
  when: shown('tails-chance') == 1 / 2 and shown('heads-chance') == 1 / 2
  right: "Exactly 50%"
  believed: "More than 50%"
  other: ["Less than 50%"]
- ask: "A captain has lost 4 fair coin tosses in a row. What is her chance of winning the next toss?"
  at: {run: 4, tries: 100}
  when: shown('tails-chance') == 1 / 2 and shown('heads-chance') == 1 / 2
  right: "The same as usual"
  believed: "Higher than usual"
  other: ["Lower than usual"]
- ask: "A bag has 5 green and 5 yellow counters. You draw green twice, putting it back and mixing each time. What is the chance of yellow next?"
  at: {run: 2, tries: 200}
  when: shown('tails-chance') == 1 / 2 and shown('heads-chance') == 1 / 2
  right: "Exactly 1/2"
  believed: "More than 1/2"
  other: ["Less than 1/2"]
- ask: "200 people have each just flipped 3 heads in a row with a fair coin. They all flip again. About how many get tails?"
  at: {run: 3, tries: 200}
  when: 80 < shown('tails') < 120
  right: "About 100"
  believed: "About 175"
  other: ["About 25"]
- ask: "A fair coin has landed H, H, H, H, H. Which is more likely after one more flip: HHHHHH or HHHHHT?"
  at: {run: 5, tries: 100}
  when: shown('tails-chance') == 1 / 2 and shown('heads-chance') == 1 / 2
  right: "They are equally likely"
  believed: "HHHHHT is more likely"
  other: ["HHHHHH is more likely"]
- ask: "An app picks Ana or Ben at random each day, each with a chance of 1/2. It has picked Ana 3 days running. Who is more likely tomorrow?"
  at: {run: 3, tries: 100}
  when: shown('tails-chance') == 1 / 2 and shown('heads-chance') == 1 / 2
  right: "Neither one"
  believed: "Ben"
  other: ["Ana"]
