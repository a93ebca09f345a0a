- ask: "You flip a fair coin 10 times. How many heads will you get?"
  at: {spins: 10, chance: 1/2}
  when: shown('exact') < 8
  right: "Probably about 5"
  believed: "Certainly exactly 5"
  other: ["Probably about 9"]
- ask: "A spinner is 1/4 red. Eight groups each spin it 20 times. What should they expect?"
  at: {spins: 20, chance: 1/4}
  when: shown('exact') < 8
  right: "Different counts of red, around 5"
  believed: "Exactly 5 reds in every group"
  other: ["Different counts of red, around 10"]
- ask: "You roll a fair die 6 times. Will you get a six?"
  at: {spins: 6, chance: 1/6}
  when: shown('exact') < 8
  right: "Maybe, and maybe not"
  believed: "Yes, exactly one six"
  other: ["No, six rolls are too few"]
- ask: "A game gives a prize with a chance of 1/5. Ali plays 10 times and wins once. What does that show?"
  at: {spins: 10, chance: 1/5}
  when: shown('exact') < 8
  right: "That can easily happen by chance"
  believed: "The chance cannot really be 1/5"
  other: ["He will win his next game"]
- ask: "A bag has 1 blue and 2 white marbles. You draw one and put it back, 12 times. How many draws are blue?"
  at: {spins: 12, chance: 1/3}
  when: shown('exact') < 8
  right: "It could be 3, 4, 5 or another number"
  believed: "It has to be 4, a third of the draws"
  other: ["It has to be 6, half of the draws"]
- ask: "Mia flips a coin 20 times and gets 12 heads. What can she say about the coin?"
  at: {spins: 20, chance: 1/2}
  when: shown('exact') < 8
  right: "It may well be fair"
  believed: "It must be unfair"
  other: ["It must be fair"]
- ask: "Which is more likely to give between 45% and 55% heads: 10 flips of a fair coin, or 1,000 flips?"
  at: {spins: 1000, chance: 1/2}
  when: 45 <= shown('spread') <= 55 and 450 <= shown('wins1') <= 550
  right: "1,000 flips"
  believed: "Both are sure to"
  other: ["10 flips"]
- ask: "Each seed has a 3/4 chance of sprouting. Eight students each plant 8 seeds. What is most likely?"
  at: {spins: 8, chance: 3/4}
  when: shown('exact') < 8
  right: "Their numbers of sprouts differ"
  believed: "They each get exactly 6 sprouts"
  other: ["They each get exactly 4 sprouts"]
