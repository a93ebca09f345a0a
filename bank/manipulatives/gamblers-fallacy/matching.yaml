numbers:
  - '{run} (?:straight |consecutive )?heads'
  - 'heads {run} times'
phrasings:
  - the gambler's fallacy
  - They think that after five heads in a row, tails is due
  - After a run of heads they are sure the next flip will be tails
  - Students believe a coin has to even itself out on the next toss
  - Red has come up four times, so black is more likely next, they say
  - A six is overdue because we have not rolled one for ages
  - They think the coin remembers what it landed on before
  - My class believes that a losing streak makes a win more likely next time
  - After three girls, the next baby is bound to be a boy, says Ana
  - They think earlier flips change the probability of the next flip
  - It cannot be heads again, they say, because it has been heads so many times
  - They pick lottery numbers that have not come up lately because those are due
  - The spinner landed on blue three times running, so they say blue is less likely now
  - They expect a streak to be balanced by the opposite result straight away
  - They say the chance of tails goes up with every head in a row
