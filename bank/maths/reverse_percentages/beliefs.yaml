- id: undo-with-the-same-percentage
  subject: mathematics
  grades: 6-8
  title: The same percentage undoes a change
  belief: you undo a percentage change by changing the new amount by the same percentage the other way
  sound: The change was a percentage of the old amount, not of the new one. Divide the new amount by the multiplier.
  reteach: Increase 100 by 50%, then decrease the result by 50%, and see where it ends.
  standards: [7.RP.A.3]
  says: I do the same percentage of the new number, the opposite way.
  phrasings:
    - To find the original price they take the percentage of the sale price and add it back
    - In reverse percentage problems they use the new amount as the whole
    - They remove tax by subtracting the same percent from the total
  hints:
    - Which amount was the percentage a share of?
    - If you make the change to your answer, do you get the number in the problem?
    - Take 50% off 100, then add 50% of what is left. Are you back at 100?
  examples:
    fires: {"What number increased by 20% is 60": "48", "What number decreased by 25% is 60": "75"}
    near: {"What number increased by 20% is 60": "72"}
- id: apply-the-change-again
  subject: mathematics
  grades: 6-8
  title: The change is made again
  belief: the amount that you are given is always the one to increase or decrease
  sound: The given amount is the result of the change. The unknown starting amount is the 100%.
  reteach: Draw before and after bars, and put the given number on the right one.
  standards: [7.RP.A.3]
  says: I see the percentage change, so I do it to the number that I'm given.
  phrasings:
    - In a reverse percentage problem they apply the change to the final amount
  hints:
    - Is the number in the problem from before the change, or after it?
    - Should the starting amount be bigger or smaller than that?
    - A toy costs $5 in a half-price sale. Does your way give a higher price before the sale?
  examples:
    fires: {"What number increased by 20% is 60": "72", "What number decreased by 25% is 60": "45"}
    near: {"What number increased by 20% is 60": "48"}
- id: every-percent-problem-multiplies
  subject: mathematics
  grades: 6-8
  title: Every percent problem multiplies
  belief: in any percent problem, you find one number per cent of the other
  sound: Multiplying finds the part when the whole is known. Finding the whole or the percentage takes a division.
  reteach: Draw a percent bar, and mark which of the part, the whole and the percentage is missing.
  standards: [6.RP.A.3c]
  says: It says of, so I make one a decimal and times.
  hints:
    - Is it the part, the whole or the percentage that is missing?
    - If you put your answer back into the problem, is it true?
    - Try your way on “50% of what number is 10?” Is half of your answer 10?
  examples:
    fires: {"20% of what number is 30": "6", "12 as a percentage of 40": "4.8%"}
    near: {"20% of what number is 30": "50"}
- id: whole-over-part
  subject: mathematics
  grades: 6-8
  title: The whole is divided by the part
  belief: you find a percentage by dividing the whole by the part
  sound: A percentage is the part as a fraction of the whole, so the part is divided by the whole.
  reteach: Write 5 out of 20 as a fraction, and scale it to hundredths.
  standards: [6.RP.A.3c]
  says: I divide the total by the other number.
  phrasings:
    - To write one number as a percent of another they divide the wrong way round
    - They put the total over the part to get a percentage
    - They divide the full marks by the score
  hints:
    - Which number is the whole?
    - How would you write the part as a fraction of the whole?
    - Try your way on 1 out of 2. Do you get the percentage for a half?
  examples:
    fires: {"8 as a percentage of 40": "5%", "10 as a percentage of 25": "250%"}
    near: {"8 as a percentage of 40": "8%"}
- id: part-is-the-percentage
  subject: mathematics
  grades: 6-8
  title: The part is the percentage
  belief: the number in the part is its percentage, whatever the whole is
  sound: The part is the percentage only when the whole is 100. Otherwise scale the whole to 100, and the part with it.
  reteach: Compare 5 goals from 10 shots with 5 goals from 100 shots.
  standards: [6.RP.A.3c]
  says: I put a percent sign on the number.
  hints:
    - Is the whole 100?
    - What would the part be if the whole were scaled to 100?
    - You get 2 out of 2 in a quiz. Is that 2%?
  examples:
    fires: {"8 as a percentage of 40": "8%", "10 as a percentage of 25": "10%"}
    near: {"8 as a percentage of 40": "5%"}
- id: share-is-already-a-percentage
  subject: mathematics
  grades: 6-8
  title: Part over whole is already a percentage
  belief: dividing the part by the whole gives the percentage straight away
  sound: The division gives a share of 1. Multiplying by 100 gives the share of 100.
  reteach: Label one bar from 0 to 1 and from 0% to 100%, and read the same point both ways.
  standards: [6.RP.A.3c]
  says: I divide the part by the whole and put a percent sign on.
  phrasings:
    - They divide the part by the whole and forget to multiply by a hundred
  hints:
    - Is your number out of 1 or out of 100?
    - About how much of the whole is the part?
    - Try your way on 2 out of 2. Do you get the percentage for all of it?
  examples:
    fires: {"8 as a percentage of 40": "0.2%", "10 as a percentage of 25": "0.4%"}
    near: {"8 as a percentage of 40": "8%"}
