# Percentages of amounts, and changes by a percentage.
lexicons:
  way:
    entries:
      increase: {also: [up, rise, rose, risen, raise, grow, grew, grown, gain, markup, add, added, plus tax, tax, VAT, tip, interest, extra]}
      decrease: {also: [down, fall, fell, fallen, drop, reduce, reduction, cut, "off", discount, lose, lost, shrink, shrank, markdown, depreciate, slash, lowered, dip]}
kinds:
  percent_of:
    title: A percentage of an amount
    slots: {percent: {type: percent, label: Percentage}, amount: {type: amount, label: Of}}
    says: What is {percent} of {amount}?
    problem: "{percent} of {amount}"
    story: true
    unit: amount
    wordings:
      all:
        - How would you find 20% of £60?
        - 25% of the 80 pupils walk to school. How many walk?
        - 30% of a class of 20 wear glasses. How many children is that?
        - There are 30 pupils and 10% are absent. How many are absent?
        - What is a 15% tip on a $40 bill?
        - How much do I save with 20% off a £50 coat?
        - I have read 40% of a 200 page book. How many pages have I read?
        - How much is the 5% tax on $60?
        - There are 60 sweets and 20% are red. How many are red?
        - A test has 40 questions and I get 75% right. How many did I get right?
        - A school has 300 students. 5% are absent. How many are absent?
        - I have $80 and spend 25% of it. How much do I spend?
        - A jacket costs $80 and is 25% off. How much do you save?
        - A game is £40 with a 10% discount. How much is the discount?
        - A $50 price goes up by 20%. How much is the increase?
        - The bill is $60 and I leave a 20% tip. How much is the tip?
        - A bike costs £200 and is reduced by 15%. How much money is taken off?
        - My rent of $500 rises by 4%. How much extra do I pay?
        - There are 25 children in my class and 40% of them have a cat. How many have a cat?
        - A cake has 12 slices and we eat 25%. How many slices did we eat?
        - A team plays 20 games and wins 60% of them. How many games do they win?
        - In a survey of 200 people, 35% said yes. How many people said yes?
        - A farm has 80 animals. 15% are goats. How many goats are there?
        - You get £30 and save 20% of it. How much money do you save?
        - A journey is 120 km and we have driven 50%. How far have we driven?
        - A bottle holds 500 ml and I drink 10%. How much do I drink?
        - Out of 50 apples, 4% are bad. How many bad apples is that?
        - If you had 60 marbles and gave me 5%, how many would I get?
        - Dinner comes to $80. How much should I leave for a 15% tip?
        - You score 60% in a quiz with 20 questions. How many marks did you get?
        - Take 90 and find 30% of it.
        - A bag weighs 40 kg. What is 20% of its weight?
        - Can you tell me what 12% of $50 would be?
      percent: [So what is 30% of it?, What would 5% of that amount be?]
  changed:
    title: Increase or decrease by a percentage
    slots: {way: {type: way, label: Change}, amount: {type: amount, label: Amount}, percent: {type: percent, label: By}}
    says: What is {amount} {way}d by {percent}?
    problem: "{way} {amount} by {percent}"
    story: true
    unit: amount
    wordings:
      all:
        - Can you increase £60 by 20% for me?
        - A coat costs $80 and the price goes up by 25%. What is the new price?
        - His wage is $900 and it rises by 3%. What is his new wage?
        - The fare is £20 and it rises by 6 percent. What's the new fare?
        - A shirt is £40 and is reduced by 10%. How much does it cost now?
        - A jacket costs $60. It's 20% off in the sale. What do you pay?
        - Shoes are £50 with a 30% discount. What is the sale price?
        - A town of 2000 people grows by 5%. What is the population now?
        - I earn $200 a week and get a 5% raise. What do I earn now?
        - A car worth £8000 loses 15% of its value. What is it worth now?
        - A meal is $40 and you add a 15% tip. What is the total?
        - A plant is 50 cm tall and grows 8%. How tall is it?
        - What do you get if 300 goes down by 4%?
        - Take 25% off 80.
        - Add 10% to 70.
        - There is 20% off a $50 game. How much do I pay?
        - What is the price of a $30 hat after a 10% increase?
        - A laptop is $400 before 8% sales tax. What is the total with tax?
        - The price was £70 and it went up 10%. What is it now?
        - A $20 toy is marked down by 15%. How much is it now?
        - Put 250 up by 4%.
        - If I raise 40 by 5%, what do I get?
        - There were 600 fish and the number dropped 20%. How many are there now?
        - A club of 50 members shrinks by 10%. How many members now?
        - A class of 20 children grows by 15%. How many children are there now?
        - Boots cost £90 and there is a 5% discount. How much do they cost now?
        - A phone costs $300 and is on sale for 5% off. What does it cost?
        - Start with 90 and knock 10% off. What's left?
        - What is the price of a £70 scooter with 10% off?
        - A £300 camera has 15% off. How much will I pay?
        - What's 80 with 5% added on?
        - How much does a $50 kettle cost with 20% off?
  shrink:
    slots: {amount: amount, percent: percent}
    problem: Decrease {amount} by {percent}
    story: true
    unit: amount
    wordings:
      - I have $80 and spend 25% of it. How much is left?
      - There are 40 sweets and I eat 20% of them. How many are left?
      - A class has 30 children and 10% are away. How many are not away?
      - A tank holds 200 litres and 5% leaks out. How much remains?
      - I earn $400 and pay 25% in tax. How much do I have left?
      - I have read 30% of a 200 page book. How many pages do I still have to read?
      - A crate has 60 eggs. 5% are cracked. How many are not cracked?
      - A pizza has 10 slices and we eat 40%. How many slices are left over?
  grow:
    slots: {amount: amount, percent: percent}
    problem: Increase {amount} by {percent}
    story: true
    unit: amount
    wordings:
      - A meal is £40 and there is a 10% service charge on top. What is the total bill?
      - I earn $300 and get a 5% bonus. How much do I get altogether?
  twice_changed:
    title: One change and then another
    slots:
      amount: {type: amount, label: Amount, default: "100"}
      way: {type: way, label: First change}
      percent: {type: percent, label: By}
      next_way: {type: way, label: Second change, like: way}
      next_percent: {type: percent, label: Then by}
    says: What is {amount} {way}d by {percent}, then {next_way}d by {next_percent}?
    problem: "{way} {amount} by {percent}, then {next_way} it by {next_percent}"
    against: "{amount}"
    replies:
      same: "If it starts at {amount.told}, it ends up back at {answer}."
      different: "If it starts at {amount.told}, it ends up at {answer}."
    story: true
    unit: amount
    wordings:
      all:
        - A $100 coat goes up 20% and then down 20%. What does it cost now?
        - A wage of $300 rises 5% this year and 5% next year. What will it be?
        - A village of 2000 people grows by 5% one year and by 5% the year after. What is its population then?
        - A herd of 400 deer shrinks by 10% one winter and 20% the next. How many are there now?
        - A car worth £8000 loses 10% in the first year and 10% in the next. What is it worth?
        - A club has 500 members. It grows 20% and then another 20%. How many members does it have?
        - A £80 lamp is reduced by 20% and then by a further 10%. What does it cost?
        - Start with 200, increase it by 10%, then decrease the result by 10%.
        - A price rises by 50% and then falls by 50%. Is it back where it started?
        - If something goes up 10% then down 10%, is it more, less or the same as before?
        - A £80 jacket is reduced by 25%, then the new price is raised by 25%. What is the final price?
        - A share worth $50 gains 20% on Monday and loses 20% on Tuesday. What is it worth?
        - Does a 30% increase followed by a 30% decrease cancel out?
        - A shop takes 20% off, then another 10% off. What do I pay for a $60 bag?
        - A town of 1000 grows 10% one year and grows 10% the next. How many people now?
        - 60 up 5% then down 15%
        - A bike costs $400. The price goes up by 5%, and then it goes down by 5%. What is the price now?
        - A sofa is £600. It goes up 10% in May and down 10% in June. What's the price now?
        - A desk costs £200. The shop puts it up by 10%, then has a 10% off sale. What's the sale price?
        - The price of a $20 pass is raised 30% and then dropped 30%. What does it cost?
        - If I raise a price by 10% and then cut it by 10%, do I get back to the original?
        - If a number increases by 40% and then decreases by 40%, is it the same as before?
        - Begin with 50. Go up 20%, then go down 20%. Where do you end up?
        - 80, down 10%, up 10%
        - Up 25% then down 25%, starting from 40
        - My pay is cut by 10% and later I get a 10% rise. Am I back to my old pay?
        - A game costs £30. It goes up 50%, then there is 50% off. How much is it?
        - Take 500, add 30% and then take off 30%.
        - What happens if you increase a number by 25% and then decrease it by 25%?
        - There are 200 rabbits. The number falls by 40%, then grows by 40%. How many are there?
        - What about up 15% and then down 15%?
        - The rent is $800. It increases by 10% and then increases by another 10%. What is it now?
      next_way next_percent:
        - Then it goes down by 20%. What is it now?
        - Now decrease your answer by 10%.
        - And then take 25% off the new price.
        - After that it rises by 5%.
        - Now reduce the result by 30%.
        - And then decreased by 20%?
        - Now decrease that by 15%.
        - Now increase it by 25%.
        - Then down 10%?
        - Now decrease it by 20%.
        - Now take 10% off it.
  there_and_back:
    slots: {amount: {type: amount, default: "100"}, way: way, percent: percent, next_way: way}
    says: What is {amount} {way}d by {percent}, then {next_way}d by {percent}?
    problem: "{way} {amount} by {percent}, then {next_way} it by {percent}"
    against: "{amount}"
    replies:
      same: "If it starts at {amount.told}, it ends up back at {answer}."
      different: "If it starts at {amount.told}, it ends up at {answer}."
    unit: amount
    wordings:
      - A $60 price goes up 15% and then down by the same percentage. What is it now?
      - Decrease 200 by 30%, then increase it by the same percent.
      - What if 80 goes up and then down by 5%?
  twice_changed_claim:
    slots: {amount: amount, way: way, percent: percent, next_way: way, next_percent: percent, offered: amount}
    says: Someone says that {amount} {way}d by {percent}, then {next_way}d by {next_percent}, is {offered}. Are they right?
    problem: "{way} {amount} by {percent}, then {next_way} it by {next_percent}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      - My friend says that if you increase 50 by 10% and decrease it by 10% you get 50. Is she right?
      - Sam thinks 200 up 20% and then down 20% is 200 again. Do you agree?
  changed_claim:
    slots: {way: way, amount: amount, percent: percent, offered: amount}
    says: Someone says that {amount} {way}d by {percent} is {offered}. Are they right?
    problem: "{way} {amount} by {percent}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      - A friend says 60 increased by 20% is 80. Is she right?
      - Leo says that 90 decreased by 30% is 60. Is he correct?
      - Sam thinks that 10% off $50 makes $40. Do you agree?
      - If 200 goes down by 5%, is it 195?
  better_share:
    slots: {degree: {type: degree, default: bigger}, percent: percent, amount: amount, other_percent: percent, other: amount}
    says: "Which is {degree}: {percent} of {amount} or {other_percent} of {other}?"
    problem: Compare {percent} of {amount}, {other_percent} of {other}
    claims: {">": "{percent} of {amount}", "<": "{other_percent} of {other}", "=": They are equal}
    replies: {">": "{percent} of {amount.told} is {degree}.", "<": "{other_percent} of {other.told} is {degree}.", "=": They're the same.}
    wordings: ["Would you rather have 20% of £50 or 5% of £400?", "Which is more, 10% of $90 or 30% of $20?"]
  change:
    slots: {old: amount, new: amount}
    says: What is the percentage change from {old} to {new}?
    problem: Percentage change from {old} to {new}
    story: true
    wordings:
      all:
        - A price goes from $40 to $50. What is the percentage increase?
        - A coat was £80 and is now £60. What percent is the discount?
        - My score rose from 20 to 25. By what percent did it go up?
        - And what if it goes from 80 back to 60?
        - A plant grows from 50 cm to 60 cm. What is the percent change?
        - What percent decrease is it from 200 to 150?
        - Last year there were 30 members and this year 36. What percentage rise is that?
      new old:
        - A hat is now $15, down from $20. What is the percentage decrease?
  as_percent:
    slots: {part: amount, whole: amount}
    says: What is {part} as a percentage of {whole}?
    problem: "{part} as a percentage of {whole}"
    story: true
    wordings:
      all:
        - I got 15 out of 20 on a test. What percent is that?
        - 6 of the 30 children are away. What percentage are away?
        - Write 12 out of 50 as a percentage.
      whole part:
        - There are 40 sweets and 8 are red. What percent are red?
        - Out of 25 shots she scores 10. What percentage does she score?
  whole:
    slots: {percent: percent, part: amount}
    says: "{percent} of what number is {part}?"
    problem: "{percent} of what number is {part}"
    story: true
    unit: part
    wordings:
      all:
        - If 20% of a number is 8, what is the whole number?
        - 25% of my money is $10. How much do I have altogether?
        - 10% of the class is 3 children. How many are in the whole class?
        - 12 pupils are 30% of the class. How big is the class?
        - 6 is 5% of a number. What's the number?
  back_at_the_start:
    extends: twice_changed
    story: false
    follows: [twice_changed]
    wordings:
      none: [Is that what it started at?, So is it back where it began?, Is that the same as the original price?, Are we back to the starting amount?, Is that what it cost before?]
  multiplier:
    slots: {way: way, percent: percent}
    says: What do you multiply by to {way} by {percent}?
    finds: {new: "{way} 100 by {percent}"}
    problem: "{new} ÷ 100 as a decimal"
    replies: {any: "I'd times by {answer}."}
    working:
      sound: 100 would turn into {new}, and that's {answer} times as much.
      multiplier-from-the-digits: I put the percent straight after the point, and went from 1.
    wordings:
      - What is the multiplier for a 15% increase?
      - What do you multiply by to increase by 5%?
      - Which decimal do you times by to add 8%?
      - What multiplier makes something go up 4%?
      - What would you multiply by to take 20% off?
  saving:
    slots: {way: way, amount: amount, percent: percent}
    says: By how much does {amount} change when it is {way}d by {percent}?
    finds: {new: "{way} {amount} by {percent}"}
    problem: The difference between {amount} and {new}
    replies: {any: "It changes by {answer}."}
    follows: [changed]
    wordings:
      none: [How much did I save?, So how much came off?, How much did it change by?, How much extra is that?]
unread:
  - After a 20% discount a coat costs $40. What was the original price?
  - A price went up by 10% and is now £55. What was it before?
  - The sale price is $60 after 25% off. What did it cost at first?
  - A price goes up 25%. What percent must it go down to get back to the start?
  - What is the overall percentage change for a 10% rise and a 20% rise?
  - Which is better, 20% off or $20 off?
  - Which is cheaper, $50 with 10% off or $60 with 20% off?
  - A bag costs $40 and another costs 20% more. What does the other cost?
  - Tom has 60 cards and Ann has 25% fewer. How many has Ann?
  - Increase 200 by 20% twice.
  - Is that more than half of it?
  - Is that the same as 30% in one go?
  - I put $100 in the bank at 5% interest for 3 years. How much is there?
  - A $50 shirt is 20% off and there is 5% tax. How much is the tax?
