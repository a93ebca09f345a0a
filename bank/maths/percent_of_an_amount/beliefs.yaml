- id: divide-by-the-percentage
  subject: mathematics
  grades: 6-8
  title: Divide by the percentage
  belief: you find a percentage of an amount by dividing by the percentage's number
  sound: Dividing by 10 finds 10% only because ten lots of 10% make the whole. Find 1% or 10%, and scale it.
  reteach: Cut a bar for 200 into ten parts, and mark 10%, 20% and 50% on it.
  standards: [6.RP.A.3c]
  says: For 10% you divide by 10, so for any percentage I divide by its number.
  phrasings:
    - To find a percent of a number they divide the number by the percent
    - Ten percent is divide by ten, so they think five percent is divide by five
    - They divide by twenty to get twenty percent
  hints:
    - Should a bigger percentage give you more of the amount, or less?
    - How many lots of this percentage fit into 100%?
    - Try your way on 50% of 100. Is that half of it?
  examples:
    fires: {"20% of 80": "4", "5% of 60": "12", "Decrease 80 by 20%": "76"}
    near: {"20% of 80": "8"}
- id: stop-at-ten-or-one-percent
  subject: mathematics
  grades: 6-8
  title: Stopping at 10% or 1%
  belief: you find any percentage just by dividing by 10, or by 100
  sound: Dividing by 10 finds 10%, and dividing by 100 finds 1%. That part must then be scaled to the percentage asked for.
  reteach: Cut a bar for 80 into ten parts, and shade 10%, then 30%.
  standards: [6.RP.A.3c]
  says: For percentages I divide by ten, or by a hundred, and that's it.
  phrasings:
    - They find ten percent and stop, whatever percentage was asked for
  hints:
    - Which percentage have you found so far?
    - How many of those make the percentage in the problem?
    - Try your way on 50% of 100. Is that half of it?
  examples:
    fires: {"30% of 80": "8", "7% of 300": "3"}
    near: {"30% of 80": "240"}
- id: percent-of-in-tenths
  subject: mathematics
  grades: 6-8
  title: The percentage counts tenths
  belief: you find a percentage of an amount by multiplying the numbers and dividing by 10
  sound: A percentage counts hundredths. Both numbers may be divided by 10, or one of them by 100.
  reteach: Write 30% as 30/100 and as 3/10, and find each of 80 on a bar.
  standards: [6.RP.A.3c]
  says: I divide one of the numbers by ten, and times by the other.
  hints:
    - Per cent means out of how many?
    - What is 10% of the amount, and is your answer a sensible size beside it?
    - Try your way on 100% of 7. Do you get all 7 and no more?
  examples:
    fires: {"30% of 80": "240", "5% of 60": "30"}
    near: {"30% of 80": "8"}
- id: percent-of-without-the-hundred
  subject: mathematics
  grades: 6-8
  title: Multiplying by the percentage's number
  belief: you find a percentage of an amount by multiplying the two numbers as they stand
  sound: A percentage is that many hundredths of the amount, not that many copies of it.
  reteach: Set 20 lots of 5 counters beside 20% of 5 counters.
  standards: [6.RP.A.3c]
  says: Of means times, so I times the two numbers.
  phrasings:
    - They multiply by the percent without changing it to a decimal
    - They forget to divide by a hundred when finding a percent of a number
    - A percentage of an amount comes out a hundred times too big
  hints:
    - Should your answer be more or less than the whole amount?
    - What does the percent sign do to the number in front of it?
    - Try your way on 100% of 7. Do you get all 7 and no more?
  examples:
    fires: {"30% of 80": "2400", "5% of 60": "300"}
    near: {"30% of 80": "240"}
- id: percentage-is-the-amount
  subject: mathematics
  grades: 6-8
  title: The percentage is the amount
  belief: a percentage is the same number of things, whatever the whole is
  sound: A percentage is so many in every hundred, so the amount that it stands for depends on the whole.
  reteach: Find 50% of 10, of 100 and of 1,000 on three bars.
  standards: [6.RP.A.3c]
  says: The percentage tells me how many there are.
  phrasings:
    - They think a percent of any amount is just the percent's own number
  hints:
    - Is the whole amount 100?
    - Have you used the whole amount in your working?
    - Try your way on 50% of 4 sweets. Are there that many sweets?
  examples:
    fires: {"30% of 80": "30", "5% of 60": "5"}
    near: {"30% of 80": "8"}
- id: percent-of-by-adding-or-taking
  subject: mathematics
  grades: 6-8
  title: The percentage is added or taken away
  belief: you find a percentage of an amount by adding or taking away the percentage's number
  sound: A percentage is a fraction of the amount, found by scaling. Its number is not a count of things to add or remove.
  reteach: Write 25% as a quarter, and find it of 40 by sharing counters.
  standards: [6.RP.A.3c]
  says: I add the percentage to the number, or take it off.
  phrasings:
    - They add the percent to the amount instead of finding a percentage of it
    - To find a percent of a number they subtract one from the other
    - Percent of means add or take away the two numbers, to them
  hints:
    - Does the percentage count things, or tell you a share?
    - What fraction is the same as this percentage?
    - Try your way on 50% of 1,000. Is that half of it?
  examples:
    fires: {"30% of 80": "110", "5% of 60": "55"}
    near: {"30% of 80": "8"}
- id: percent-of-gives-what-is-left
  subject: mathematics
  grades: 6-8
  title: A percentage of is a percentage off
  belief: a percentage of an amount is what is left when you take that percentage off
  sound: A percentage of an amount is the part itself. What is left is the rest of the 100%.
  reteach: Shade 20% of a bar, and label both parts with their percentages and amounts.
  standards: [6.RP.A.3c, 7.RP.A.3]
  says: I find the percentage and then take it off.
  phrasings:
    - They decrease by the percentage when asked for a percentage of the amount
  hints:
    - Does the problem ask for a part, or for what is left?
    - Should your answer be more or less than half of the amount?
    - Try your way on 100% of 7. Do you get all 7?
  examples:
    fires: {"30% of 80": "56", "5% of 60": "57"}
    near: {"30% of 80": "8"}
