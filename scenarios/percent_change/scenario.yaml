title: Going up and down by a percentage
subject: mathematics
age: 12
misconception: percent-changes-cancel
beliefs:
  - id: change-is-a-share-of-now
    label: Each change is a percentage of the amount at that moment
    says: I take each percentage of what the amount is just before it changes.
    draws: I draw a bar for the amount as 100%, and a new bar after each change, which is the next 100%. I get {answer}.
  - id: percent-changes-cancel
    label: Percentage changes add up, so an equal rise and fall cancel
    says: I put the two percentages together first, and then did that to the starting amount.
    draws: I draw one bar for the start, and measure both changes as pieces of that same bar. I get {answer}.
  - id: percent-change-by-its-number
    also: [difference-is-the-percentage, percentage-is-the-amount]
    label: A change of 20% adds or takes away 20, whatever the amount
    says: The percent number is how much it moves by.
    draws: I draw a number line and jump along it, one step for each percent. I get {answer}.
  - id: multiplier-from-the-digits
    label: The percentage goes after the point, so 5% more is × 1.5
    says: I write the percent straight after a decimal point, and that much of it goes on or comes off.
    draws: I draw a bar, write the percent after a point, and make the piece that changes that much of the bar. I get {answer}.
sound: change-is-a-share-of-now
opening_working: I worked out how much it changes by, and went from 100. It's easy with 100.
understands: Try increasing or decreasing your own amount, one change after another, a price story, or a question about how percentage changes work.
examples:
  - Increase 60 by 20%.
  - Decrease 100 by 5%.
  - What does percent mean?
transfer: A shop raises a price by 25%, and later advertises 25% off. Without calculating, say whether it is now above or below the first price, and why.
phrasebooks: [percents]
openings:
  - {kind: changed, way: "{increase|decrease}", amount: "100", percent: "{10|15|20|25|30|40}%"}
probes:
  - {kind: twice_changed, amount: "{200|300|400}", way: increase, percent: "{p=10|20|30}%", next_way: decrease, next_percent: "{p}%"}
  - {kind: changed, way: increase, amount: "{40|60|80|200}", percent: "5%"}
  - {kind: changed, way: decrease, amount: "{200|300|400}", percent: "{2|4|5}%"}
  - {kind: twice_changed, amount: "{200|400}", way: increase, percent: "{20|50}%", next_way: decrease, next_percent: "5%"}
checks:
  - {problem: "Increase {n=500|600|800} by {p=10|20|50}%, then decrease it by {p}%", say: "A pond has {n} fish. The number rises by {p}%, and then falls by {p}%. How many fish are there now?"}
  - {problem: "Decrease {n=200|400|800} by {p=10|20|50}%, then increase it by {p}%", say: "You have {n} points. You lose {p}% of them, and then your score grows by {p}%. How many points have you now?"}
  - {problem: "Increase {n=200|300|500} by {p=4|6|8}%", say: "A club had {n} members, and has grown by {p}%. How many members has it now?"}
  - {problem: "Decrease {n=60|80|140} by 5%", say: "A tank held {n} litres, and 5% has leaked out. How many litres are left?"}
  - {problem: "Increase {n=300|500|700} by {p=10|20}%, then increase it by {p}%", say: "A village of {n} people grows by {p}%, and the next year by {p}% again. How many people live there now?"}
  - {problem: "Decrease {n=300|500|700} by {p=20|30}%, then decrease it by 10%", say: "A bike costs {n} coins. Its price is cut by {p}%, and then by 10%. How many coins does it cost now?"}
ideas:
  - ask: If you go up and then down by the same percentage, where do you end up?
    phrasings:
      - Do equal percentage changes cancel out?
      - Does a decrease undo an increase of the same percent?
      - If a price rises and then falls by the same percent, is it back to the original?
      - Do you get back to where you started?
      - A price goes up 10%, 20% or 50% and then down by the same percentage. Is it the same as before?
      - What if it drops and then rises by the same percent?
      - Do the percentages cancel each other?
    stances:
      - {of: [percent-changes-cancel, percent-change-by-its-number], says: "You end up back where you started.", working: "The same goes on as comes off."}
      - {says: "You end up lower than you started.", working: "The fall is taken from the bigger amount, so it's more than the rise."}
  - ask: What is the second percentage taken of?
    phrasings:
      - Is the second change worked out from the original or the new amount?
      - Which amount do you use for the second percent?
      - Do you use the new price or the old price for the next change?
      - Does the whole change after the first increase?
      - What is the base for the second change?
      - What is the second 10%, 20% or 50% a percentage of?
    stances:
      - {of: [percent-changes-cancel], says: "Both of them go with the amount you started with.", working: "That's the 100%."}
      - {of: [percent-change-by-its-number], says: "I just carry on counting from where I got to.", working: "The percent says how far to go."}
      - {says: "The second one is a percentage of the new amount.", working: "That's how much there is by then."}
  - ask: Can you add two percentage changes together?
    phrasings:
      - Can you combine two discounts by adding them?
      - Is 10% off and another 10% off the same as 20% off?
      - Are two 10% rises the same as one 20% rise?
      - Do percentages add up when one follows another?
      - How do you do one percentage change after another?
    stances:
      - {of: [percent-changes-cancel, percent-change-by-its-number], says: "You can put them together, so 10% and then 10% more is 20%.", working: "Ten and ten is twenty."}
      - {says: "You have to do them one at a time. 10% and then 10% more isn't quite 20%.", working: "The amount has changed before the second one."}
  - ask: How do you increase a number by a percentage?
    phrasings:
      - What is your method for a percentage increase?
      - How do you add a percent on?
      - How do you decrease by a percentage?
      - How do you work out a sale price?
      - What steps do you take for a discount?
      - What does it mean to increase by a percent?
      - How do you take a percentage off?
      - How do you find the new price after a percent change?
    stances:
      - {of: [percent-change-by-its-number], says: "I add the percent number on, or take it off if it's going down.", working: "Up 20% is up 20."}
      - {of: [multiplier-from-the-digits], says: "I put the percent after a point, find that much of the amount, and add it on or take it off.", working: "25% is 0.25, and 5% is 0.5."}
      - {says: "I find that many hundredths of the amount, and add it on or take it off.", working: "For 5% of 200, 1% is 2, so it changes by 10."}
  - ask: What is a multiplier?
    phrasings:
      - How do you find the multiplier?
      - Can you do a percentage change in one step?
      - Do you use decimal multipliers?
      - How would you do a percent increase on a calculator?
      - Why do you multiply by one point something?
    stances:
      - {of: [percent-change-by-its-number], says: "It's a number that you times by, but I just add or take away.", working: "That's quicker."}
      - {says: "It's one number that you times by to do the change, like 1.25 for 25% more.", working: "The 1 is what you had, and the rest is the extra."}
  - ask: Does the starting amount affect the size of the change?
    phrasings:
      - Is 10% or 20% off always the same amount of money?
      - Do you save more on an expensive item with the same percent off?
      - Does the same percent increase add the same to every number?
      - Does it matter what number you start with?
      - Does a percentage depend on the original price?
      - Is 10% off always $10 off?
      - Is a 20% increase always 20 more?
      - Does 10% off save the same on everything?
    stances:
      - {of: [percent-change-by-its-number], says: "The same percent changes any amount by the same.", working: "10% off is 10 off."}
      - {says: "The same percent changes a bigger amount by more.", working: "It's a share of the amount."}
  - ask: Is a percentage off the same as that much money off?
    phrasings:
      - Is 20% off the same as $20 off?
      - Is 10% off the same as £10 off?
      - Is adding 10% the same as adding 10?
      - Is increasing by 20% just adding 20?
      - What is the difference between 5% more and 5 more?
    stances:
      - {of: [percent-change-by-its-number], says: "They're the same thing.", working: "The sign just shows that it's a change."}
      - {says: "They're different things. It depends on the amount.", working: "A percent is a share of what you've got."}
  - ask: Does the order of two percentage changes matter?
    phrasings:
      - Is up then down the same as down then up?
      - What if you do the discount first and the increase second?
      - Would swapping the two changes give a different answer?
      - Does it matter which percent you apply first?
      - Is tax before the discount the same as tax after?
      - Does it matter if it goes down first?
      - What if you go down first and then up?
    stances:
      - {says: "It comes out the same in either order.", working: "I tried it both ways round."}
  - ask: How do you undo a percentage change?
    phrasings:
      - How do you get back to the original price?
      - How would you reverse a percent increase?
      - After a rise, what percent decrease brings it back?
      - How do you find the price before a discount?
      - Can you work backwards from the new amount?
    stances:
      - {of: [percent-changes-cancel, percent-change-by-its-number], says: "You go the other way by the same percent.", working: "Down undoes up."}
      - {says: "You divide by what it was timesed by. The same percent the other way won't do it.", working: "That would be a percent of a different amount."}
  - ask: How do you find the percentage change between two amounts?
    phrasings:
      - How do you work out what percent something went up by?
      - What is the formula for percent change?
      - Do you divide by the old amount or the new amount?
      - How do you calculate the percentage decrease from two prices?
      - Is the percent change just the difference?
      - How would you find the percent increase between two numbers?
    stances:
      - {of: [percent-change-by-its-number], says: "I find the difference, and that's the percent.", working: "From 100 to 120 is 20%."}
      - {says: "I find the difference, and see what percent of the starting amount it is.", working: "The start is the 100%."}
  - ask: What does a 100% increase do?
    phrasings:
      - What happens if a price goes up by 100%?
      - Is increasing by 100% the same as doubling?
      - What percent increase doubles a number?
      - What does 100% more mean?
      - Does a 100% rise make it twice as big?
    stances:
      - {of: [percent-change-by-its-number], says: "Going up 100% adds 100.", working: "The percent says how far to go."}
      - {of: [multiplier-from-the-digits], says: "Going up 100% only adds a bit.", working: "I times by 1.100."}
      - {says: "Going up 100% doubles it.", working: "You add all of it on again."}
  - ask: What does percent mean?
    phrasings:
      - What is a percentage?
      - What does the % sign stand for?
      - Explain percent in your own words.
      - What does per cent tell you?
      - Percent is out of what?
    stances:
      - {says: "It means out of a hundred.", working: "Cent is a hundred, like in century."}
  - ask: How can you check a percentage change?
    phrasings:
      - How would you know if the new price is reasonable?
      - Do you estimate first?
      - How could you check it?
      - Is there a way to test your answer?
      - How do you know if your answer is a sensible size?
    stances:
      - {says: "I make sure an increase came out bigger, and a decrease came out smaller.", working: "Otherwise I went the wrong way."}
  - ask: Where do you see percentage changes in real life?
    phrasings:
      - When would you use this outside school?
      - Give me an everyday example of a percent increase.
      - Why are percentages useful?
      - Have you seen discounts in shops?
      - Who uses percentage change?
    stances:
      - {says: "In the sales, and when the bus fare goes up.", working: "The signs say things like 20% off."}
