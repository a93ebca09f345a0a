- id: percent-change-by-its-number
  subject: mathematics
  grades: 6-8
  title: The percentage's number is the change
  belief: to change an amount by a percentage, you add or take away the percentage's number
  sound: The change is that percentage of the amount, so it has to be worked out first.
  reteach: Take 10% off prices of $20 and $500, and compare the savings.
  standards: [7.RP.A.3]
  says: I just add the percentage on, or take it off.
  phrasings:
    - They take a percent discount off as that many dollars
    - To increase by a percentage they just add the number on
    - They treat percent off as pounds off the price
  hints:
    - What is the percentage a share of?
    - How much is that share, before you add it or take it away?
    - Try your way on taking 50% off $1,000. Is that half price?
  examples:
    fires: {"Increase 60 by 20%": "80", "Decrease 80 by 15%": "65"}
    near: {"Increase 60 by 20%": "12"}
- id: change-is-the-new-amount
  subject: mathematics
  grades: 6-8
  title: The change is the new amount
  belief: finding the percentage of the amount finishes an increase or a decrease
  sound: That percentage is only the change. It must then be added to the starting amount or taken from it.
  reteach: Draw the starting bar, the change and the new bar, and label all three.
  standards: [7.RP.A.3]
  says: I work out the percentage, and that's my answer.
  phrasings:
    - They find the discount and forget to subtract it from the price
    - They work out the percentage increase but don't add it on
    - They give the tax or the tip as the total
  hints:
    - Have you found the change, or the amount after the change?
    - What should you do with the amount that you started with?
    - Try your way on increasing 100 by 1%. Did the amount go up?
  examples:
    fires: {"Increase 60 by 20%": "12", "Decrease 80 by 15%": "12"}
    near: {"Increase 60 by 20%": "80"}
- id: multiplier-from-the-digits
  subject: mathematics
  grades: 6-8
  title: The multiplier is made from the digits
  belief: a percentage goes straight after the point in a multiplier, so that 5% more is times 1.5
  sound: Five per cent is five hundredths, so 5% more is times 1.05. Times 1.5 is 50% more.
  reteach: Increase 100 by 5% and by 50%, and match each result to its multiplier.
  standards: [7.RP.A.3, 7.EE.A.2]
  says: I put the percentage straight after the point.
  phrasings:
    - They use the wrong multiplier for a single-digit percentage increase
    - For five percent more they multiply by one point five
    - They leave out the zero in a percentage multiplier
  hints:
    - What is this percentage as a decimal?
    - Which place after the point counts hundredths?
    - Try your way on increasing 100 by 1%, and by 10%. Should they be the same?
  examples:
    fires: {"Increase 60 by 5%": "90", "Decrease 200 by 4%": "120"}
    near: {"Increase 60 by 5%": "65"}
- id: decrease-by-dividing
  subject: mathematics
  grades: 6-8
  title: A decrease divides by the increase's multiplier
  belief: to decrease by a percentage, you divide by the number that would increase by it
  sound: Dividing by 1.25 undoes a 25% increase, and takes off only 20%. A 25% decrease leaves 75%, so it multiplies by 0.75.
  reteach: Take 50% off 300 on a bar, and compare the result with 300 ÷ 1.5.
  standards: [7.RP.A.3, 7.EE.A.2]
  says: Going up is times, so going down is divide by the same number.
  phrasings:
    - They divide by the multiplier to decrease by a percentage
  hints:
    - What percentage of the amount is left after the decrease?
    - Is the amount that you took off really that percentage of the start?
    - Try your way on taking 100% off $10. Is anything left to pay?
  examples:
    fires: {"Decrease 60 by 20%": "50", "Decrease 100 by 25%": "80"}
    near: {"Decrease 60 by 20%": "40"}
- id: change-over-the-new-amount
  subject: mathematics
  grades: 6-8
  title: The change is compared with the new amount
  belief: a percentage change is the change divided by the new amount
  sound: The starting amount is the 100%, so the change is divided by the starting amount.
  reteach: Draw 50 growing to 100, and ask how many of the first bar were added.
  standards: [7.RP.A.3]
  says: I divide the difference by the number that it ended up as.
  phrasings:
    - For percent change they divide by the new value instead of the original
    - They use the final amount as the base of a percentage increase
    - They compare the difference with the end price, not the starting price
  hints:
    - Which amount came first?
    - Which amount counts as 100%?
    - A price doubles from $1 to $2. Does your way say that it went up by all of what it was?
  examples:
    fires: {"Percentage change from 40 to 50": "20%", "Percentage change from 50 to 40": "25%"}
    near: {"Percentage change from 40 to 50": "10%"}
- id: difference-is-the-percentage
  subject: mathematics
  grades: 6-8
  title: The difference is the percentage
  belief: the difference between two amounts is their percentage change
  sound: The difference is the change in units. The percentage says how big that is compared with the starting amount.
  reteach: Compare a rise of $5 on a $10 toy with a rise of $5 on a $500 bike.
  standards: [7.RP.A.3]
  says: I take one from the other and put a percent sign on.
  phrasings:
    - They give the actual change as the percent change
    - They subtract the two amounts and put a percent sign on it
    - They forget to divide by the original for a percentage increase
  hints:
    - Is the starting amount 100?
    - What fraction of the starting amount is the change?
    - A price doubles from $1 to $2. Is that a rise of only 1%?
  examples:
    fires: {"Percentage change from 40 to 50": "10%", "Percentage change from 200 to 150": "50%"}
    near: {"Percentage change from 40 to 50": "20%"}
- id: new-over-old-is-the-change
  subject: mathematics
  grades: 6-8
  title: The new amount's percentage is the change
  belief: the percentage change is the new amount as a percentage of the old one
  sound: The amount starts at 100%, so the change is how far the new percentage is from 100%.
  reteach: Draw a bar that grows from 100% to 120%, and label only the new piece.
  standards: [7.RP.A.3]
  says: I divide the new number by the old one and make it a percentage.
  hints:
    - What percentage did the amount start at?
    - Have you found the new amount's percentage, or how far it has moved?
    - Try your way on a price that stays at $10. Has it changed by 100%?
  examples:
    fires: {"Percentage change from 40 to 50": "125%", "Percentage change from 50 to 40": "80%"}
    near: {"Percentage change from 40 to 50": "10%"}
- id: percent-changes-cancel
  subject: mathematics
  grades: 6-8
  title: Equal percentage changes cancel
  belief: going up and then down by the same percentage brings you back to the start
  sound: Each percentage is taken of the amount at that moment. The fall is a share of a larger amount than the rise was, so the end is below the start.
  reteach: Draw a bar for 100, add 20% of it, then cut the new bar into fifths and remove one. Compare the piece added with the piece removed.
  standards: [7.RP.A.3]
  says: I put the two percentages together first, so the same up and down comes to nothing.
  hints:
    - What is the amount after the first change?
    - Which amount is the second percentage a share of?
    - Try your way on doubling a price and then taking 100% off. Is anything left to pay?
  examples:
    fires: {"Increase 50 by 10%, then decrease it by 10%": "50", "Increase 200 by 20%, then increase it by 10%": "260"}
    near: {"Increase 200 by 20%, then increase it by 10%": "230"}
