- id: ratio-by-adding
  subject: mathematics
  grades: 6-8
  title: Adding the same to both parts keeps a ratio
  belief: adding the same amount to both parts keeps a ratio the same
  sound: Equivalent ratios come from multiplying both parts by the same number. Adding the same amount keeps their difference, and changes the ratio unless the parts are equal.
  reteach: Repeat a batch of 2 cups of blue to 3 cups of white along a double number line, and compare 6 to 9 with 6 to 7.
  standards: [6.RP.A.3, 6.RP.A.3a, 7.RP.A.2]
  says: Whatever is added to one side or taken off it, I do the same to the other.
  hints:
    - How many times as big is one amount as the other?
    - Is that still true of your answer?
    - Mix 1 cup of juice with 2 of water, then add 100 cups of each. Is there still twice as much water?
  examples:
    fires: {"2 : 5 = 6 : ?": "9", "Simplify 6 : 8": "1 : 3"}
    near: {"2 : 5 = 6 : ?": "30"}
- id: proportion-scaled-backwards
  subject: mathematics
  grades: 6-8
  title: A proportion is scaled the wrong way
  belief: it does not matter which number you multiply by and which you divide by in a proportion
  sound: Matching quantities must stay in matching places. Both parts are scaled by the same factor, in the same direction.
  reteach: Put the quantities in a labelled table, and draw the same arrow along both rows.
  standards: [6.RP.A.3, 7.RP.A.2]
  says: I times two of the numbers and divide by the other one.
  phrasings:
    - They set up a proportion upside down
    - They divide the wrong way round to find a unit rate
    - For a unit price they divide the quantity by the cost
    - Working out the price per pound, they do the division backwards
  hints:
    - Which two numbers measure the same kind of thing?
    - If one amount grows, what should happen to the other?
    - One pen costs $3. Does your way make two pens cost twice as much?
  examples:
    fires: {"2 : 12 = 6 : ?": "4", "4 : 10 = 20 : ?": "8"}
    near: {"2 : 12 = 6 : ?": "16"}
- id: rate-given-is-for-one
  subject: mathematics
  grades: 6-8
  title: The amount given is for one
  belief: you multiply the amount that you are given by the new number, without finding the amount for one
  sound: The given amount goes with several units. Divide to find the amount for one before multiplying.
  reteach: Price 3 pens at $6, then label each pen, and then price 5 pens.
  standards: [6.RP.A.2, 6.RP.A.3b]
  says: I times the amount by the new number.
  hints:
    - Is the amount in the problem for one, or for several?
    - How much goes with just one?
    - Two pens cost $6. What does your way say that two pens cost?
  examples:
    fires: {"2 : 5 = 6 : ?": "30", "4 : 10 = 6 : ?": "60"}
    near: {"2 : 5 = 6 : ?": "9"}
- id: stop-at-the-unit-rate
  subject: mathematics
  grades: 6-8
  title: Stopping after the division
  belief: the unit rate or the scale factor is the answer to a proportion
  sound: The division says how much goes with one, or how many times bigger things are. It still has to be used in a multiplication.
  reteach: Fill in a ratio table with rows for the given amount, for one, and for the amount wanted.
  standards: [6.RP.A.2, 6.RP.A.3b]
  says: I divide one number by the other, and that's the answer.
  phrasings:
    - They find the cost of one and forget to scale up
    - They stop after the first step of the unitary method
    - They give the scale factor as the answer to a proportion problem
  hints:
    - What does the number that you found tell you?
    - Have you used all three numbers?
    - Two pens cost $6. Does your way make four pens cost more than that?
  examples:
    fires: {"2 : 10 = 6 : ?": "5", "4 : 7 = 12 : ?": "3"}
    near: {"2 : 10 = 6 : ?": "14"}
- id: ratio-in-either-order
  subject: mathematics
  grades: 6-8
  title: A ratio can go in either order
  belief: the parts of a ratio can be written in any order
  sound: Each place in a ratio belongs to one quantity, so swapping the parts describes a different mixture.
  reteach: Mix 1 part of paint to 4 of water, and 4 parts to 1, and compare the colours.
  standards: [6.RP.A.1]
  says: It's the same two numbers, so the order doesn't matter.
  phrasings:
    - They write ratios backwards
    - They think the order of a ratio doesn't matter
    - Cats to dogs is the same ratio as dogs to cats, they say
    - They reverse the two terms of a ratio
  hints:
    - Which amount is named first?
    - Is the bigger part on the same side as it was?
    - Picture 1 teacher to 30 children. Is that the same as 30 teachers to 1 child?
  examples:
    fires: {"Simplify 6 : 8": "4 : 3", "Simplify 15 : 10": "2 : 3", "Compare the ratios 2 : 3 and 3 : 2": "="}
    near: {"Simplify 6 : 8": "3 : 8"}
- id: simplify-one-side-of-a-ratio
  subject: mathematics
  grades: 6-8
  title: Only one side of a ratio is simplified
  belief: you can simplify a ratio by dividing just one of its parts
  sound: A ratio keeps its meaning only when every part is divided by the same number.
  reteach: Split 4 red and 6 blue counters into two matching groups, and describe one group.
  standards: [6.RP.A.1, 6.RP.A.3a]
  says: I divide one side to make it smaller.
  phrasings:
    - They divide only one part of a ratio when simplifying it
  hints:
    - What did you do to each side?
    - Can you multiply both of your parts by one number to get back to the start?
    - "Divide just one side of 10 : 10 by ten. Are the two amounts still equal?"
  examples:
    fires: {"Simplify 6 : 8": "3 : 8", "Simplify 15 : 10": "15 : 2"}
    near: {"Simplify 6 : 8": "4 : 3"}
- id: ratio-is-part-to-total
  subject: mathematics
  grades: 6-8
  title: A ratio's second part is the total
  belief: the second number in a ratio is always the total, as in a fraction
  sound: A ratio of one group to another compares the two parts. The total is their sum.
  reteach: With 2 red and 3 blue counters, write red to blue and red to all.
  standards: [6.RP.A.1]
  says: I write the first part and then how many there are altogether.
  hints:
    - Which two things are being compared?
    - Does your second number count one group, or both?
    - There is 1 cat and 1 dog. Does your ratio of cats to dogs show that they are equal?
  examples:
    fires: {"Simplify 6 : 8": "3 : 7", "Simplify 15 : 10": "3 : 5"}
    near: {"Simplify 6 : 8": "4 : 3"}
- id: scaling-is-doubling
  subject: mathematics
  grades: 6-8
  title: Scaling up means doubling
  belief: a bigger batch is made by doubling and a smaller one by halving, whatever the amounts
  sound: The scale factor comes from the amounts, and can be 3, 1.5 or any other positive number.
  reteach: Scale one recipe for 4 people to 8, 12 and 6, and ask each time how many batches that is before finding any ingredient.
  standards: [6.RP.A.3, 6.RP.A.3a]
  says: For a bigger batch I double it, and for a smaller one I halve it.
  hints:
    - How many times does the old amount fit into the new one?
    - Did both amounts change by that same factor?
    - One pen costs $3. Does your way make ten pens cost more than two pens do?
  examples:
    fires: {"2 : 5 = 6 : ?": "10", "The scale factor from 2:3 to 8:12": "2", "Scale 2:5 by 3": "4:10"}
    near: {"2 : 5 = 6 : ?": "9"}
- id: build-up-then-add
  subject: mathematics
  grades: 6-8
  title: Whole batches scale, and the leftover is added
  belief: you repeat whole batches of a ratio, and then add any leftover equally to both parts
  sound: A leftover is part of a batch, so it brings the same fraction of the other quantity with it.
  reteach: Build 4:6 up to 8:12 on a double number line, then mark half a batch, 2:3, and compare 10:15 with 10:14.
  standards: [6.RP.A.3a, 7.RP.A.2]
  says: I do as many whole lots as fit, and add what's left over to both.
  hints:
    - After the whole batches, what part of a batch is left?
    - How much of the other amount goes with that part of a batch?
    - Two pens cost $10. Does your way make the third pen cost the same as each of the others?
  examples:
    fires: {"4 : 6 = 10 : ?": "14", "Compare the ratios 4:6 and 10:14": "="}
    near: {"4 : 6 = 10 : ?": "12"}
