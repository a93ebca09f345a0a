title: Negative numbers
subject: mathematics
age: 12
misconception: negative-size-is-value
beliefs:
  - id: negatives-on-a-line
    label: "Further left is always less, and subtracting reverses a move"
  - id: negative-size-is-value
    label: "Bigger digits always mean more, whichever sign is in front"
    way: 1
    says: "I go by the numbers themselves. The minus is just something on the front."
    draws: "I draw a pile of counters for each number, and write any minus next to its pile. That shows {answer}."
  - id: two-negatives-make-positive
    label: "Two minus signs always make a plus, whatever the operation"
    says: "There's a minus on each, so those cancel."
    draws: "I draw the two minus signs crossing to make a plus, and then jump to the right of zero. That shows {answer}."
  - id: subtracting-makes-smaller
    label: "Subtracting always goes down, whatever is being taken away"
    says: "It's a take away, so I went down."
    draws: "I draw a number line and jump to the left, because it's a take away. That shows {answer}."
sound: negatives-on-a-line
opening_working: I looked at them both, and that one is just more. I didn't need to work anything out.
understands: Try comparing, ordering, adding or subtracting your own numbers, a temperature or a debt, or a question about minus signs.
examples:
  - What is 3 − 5?
  - Which is colder, −8 °C or −3 °C?
  - What is 9 − 4?
transfer: One account stands at −80 and another at −30. Say who is better off, and what happens to each if a debt of 20 is cancelled. Write each change as a calculation.
phrasebooks: [distances]
kinds:
  rise:
    title: Something goes up
    slots: {first: {type: number, label: It starts at}, second: {type: number, label: And goes up by}}
    problem: "{first} + {second}"
    story: true
    unit: first
    wordings:
      all:
        - It is -4 degrees and it warms up by 6 degrees. What is the temperature now?
        - The temperature was -7 at night and rose 3 degrees. What is it now?
        - The temperature is -9 and rises by 4 degrees. What is the new temperature?
        - At dawn it was -3. By lunchtime it had gone up 7 degrees. What was the temperature then?
        - It's -2 °C and gets 5 degrees warmer. What does the thermometer say?
        - A diver is at -12 m and swims up 5 m. Where is she now?
        - A submarine at 30 m below sea level rises 10 m. What is its new position?
        - A lift is on floor -2 and goes up 6 floors. Which floor is it on?
        - My balance is -$15 and I pay in $20. What is my balance now?
        - Start at -3 on the number line and move 5 to the right. Where do you land?
        - You have -6 points and win 4. What is your score?
      second first:
        - The temperature goes up 8 degrees from -5. What is it now?
  fall:
    title: Something goes down
    slots: {first: {type: number, label: It starts at}, second: {type: number, label: And goes down by}}
    problem: "{first} − {second}"
    story: true
    unit: first
    wordings:
      all:
        - It's -3 degrees and the temperature drops by 5 degrees. What is it now?
        - The temperature was 4 at noon and fell 9 degrees. What is it now?
        - The temperature is -4 and falls by 3 degrees. What is the new temperature?
        - It is -6 and goes down by 2 degrees. How cold is it now?
        - At dusk it was 1 degree. By midnight it had gone down 5 degrees. What was the temperature then?
        - It's -2 °C and gets 5 degrees colder. What does the thermometer say?
        - A whale at 20 m below the surface dives another 15 m. What's its position?
        - A submarine is at -40 m and goes down 10 m. Where is it now?
        - A lift is on floor 2 and goes down 5 floors. Which floor is it on?
        - My balance is -$15 and I spend $20. What is my balance now?
        - I have £5 in the bank and take out £12. What is my balance?
        - Start at -3 on the number line and move 5 to the left. Where do you land?
        - Start at 1 and count back 4. Where do you end up?
        - You are on -2 and jump down 6. Where are you now?
        - You have -6 points and lose 4. What is your score?
      second first:
        - The temperature falls 8 degrees from -5. What is it now?
  change:
    slots: {first: number, second: number}
    problem: The difference between {first} and {second}
    story: true
    unit: first
    wordings:
      - It is 5 degrees in Rome and -3 degrees in Oslo. How much warmer is Rome?
      - How many degrees colder is -9 than -2?
      - The temperature went from -4 to 6. How much did it rise?
      - It goes from -6 degrees to 2 degrees. How much has it gone up?
      - From -1 to -8, how far has the temperature dropped?
      - How many steps is it from -5 to 3?
      - It was 3 degrees and now it is -5 degrees. By how many degrees did it fall?
      - What is the distance from -7 to 2 on the number line?
      - A bird is at 10 m and a fish is at -4 m. How far apart are they?
  repay:
    slots: {owed: number, paid: number}
    problem: "{owed.negative} + {paid}"
    story: true
    unit: owed
    replies: {any: "The balance is {answer}."}
    wordings:
      - I owe you £10 and pay back £4. What's my balance?
      - Sam is $20 in debt and earns $8. What is his balance now?
      - You are overdrawn by £30 and put in £50. Where does that leave you?
      - I'm $40 overdrawn and I pay in $10. What's my balance?
      - If you owe 7 dollars and get 3 dollars, how much do you have?
  two_losses:
    slots: {first: number, second: number}
    problem: "{first.negative} − {second.unsigned}"
    story: true
    unit: first
    wordings:
      - The team lost 4 yards and then lost 3 more. What's the total change?
      - I owe $5 and borrow another $3. What is my balance?
      - You owe Sam £6 and you owe Jo £2. What is your balance?
      - I owe my mum $9 and my dad $2. What is my balance?
      - Mia is £10 overdrawn and spends £5 more. What does her account show?
      - You lose 3 points and then lose 5 points. What is your score?
      - It gets 2 degrees colder and then 6 degrees colder. What is the overall change?
  better_off:
    slots: {it: number, other: number}
    says: "Which is better off: owing {it.unsigned} or owing {other.unsigned}?"
    problem: Compare {it.negative}, {other.negative}
    claims: {">": "{it}", "<": "{other}", "=": They are equal}
    replies: {">": "{it.negative} is more than {other.negative}.", "<": "{other.negative} is more than {it.negative}.", "=": They're the same.}
    story: true
    wordings:
      - I owe $20 and you owe $5. Who is better off?
      - I owe $20 and you owe $5. Who has more money?
      - Ana is £3 in debt and Ben is £8 in debt. Who is richer?
      - Who is better off, a person who owes $4 or a person who owes $40?
      - Would you rather owe 10 dollars or owe 2 dollars?
  opposite:
    slots: {it: number}
    says: What is the opposite of {it}?
    problem: The opposite of {it}
    wordings: ["What's the opposite of -6?", Can you tell me the opposite number to 4?]
  between:
    slots: {it: number, other: number}
    says: Name a number between {it} and {other}.
    problem: ({it} + {other}) ÷ 2
    checks: ["Compare {it}, {answer}", "Compare {answer}, {other}"]
    replies: {any: "{answer} is halfway between them."}
    wordings:
      - Name a number between -5 and -1.
      - Name a number between 3 and 4.
      - What is halfway between -2 and 6?
      - Is there a number in between -1 and 0?
unread:
  - After rising 5 degrees it is -2. What was it?
  - It fell by 4 degrees and is now -9. What was the temperature before?
  - I owe $20 and you owe $5. Who owes more?
  - Ana owes £3 and Ben owes £8. Who is worse off?
  - I owe $10 and pay back $4. How much do I still owe?
  - I owe $5 and borrow $3 more. How much do I owe?
  - I have $5 and you owe $8. Who is better off?
  - Which is deeper, -20 m or -5 m?
  - Which has the bigger absolute value, -8 or 3?
  - Which is further left, -7 or -2?
  - Is -5 to the left or the right of -2?
  - Give me a number smaller than -5.
openings:
  - {kind: compare, it: "{6..9}", other: "−{2..5}"}
  - {kind: compare, it: "−{2..5}", other: "{6..9}"}
probes:
  - "−{2..5} − {6..9}"
  - "−{6..9} − (−{2..5})"
  - "{6..9} − (−{2..5})"
  - "−{6..9} + (−{2..5})"
  - {kind: compare, it: "−{6..9}", other: "−{2..5}"}
checks:
  - problem: "−{s=2..5} − {b=6..9}"
    say: It is −{s} °C at dusk. Overnight it gets {b} degrees colder. What is the temperature then, in °C?
  - problem: "−{b=6..9} + {s=2..5}"
    say: A diver is at −{b} m and swims up {s} m. What is the diver's height now, in metres?
  - problem: "−{b=6..9} + (−{s=2..5})"
    say: In a quiz you score −{b} in one round and −{s} in the next. What is your total?
  - problem: "−{b=6..9} − {s=2..5}"
    say: An account stands at −{b} coins, and {s} more are spent. What does it stand at now?
  - problem: "{b=6..9} − (−{s=2..5})"
    say: Your cards total {b} points. You throw away a card worth −{s}. What do they total now?
  - problem: "{b=6..9} − (−{s=2..5})"
    say: It is {b} °C in a valley and −{s} °C on a peak. How many degrees warmer is the valley?
ideas:
  - ask: Of two negative numbers, which is greater?
    phrasings:
      - How do you compare two negative numbers?
      - How do you know which negative number is bigger?
      - Is a negative number with a bigger digit always larger?
      - How do you put negative numbers in order?
      - Do negative numbers get bigger or smaller as they get further from zero?
      - Is the negative number closer to zero the greater one?
      - Does a bigger absolute value mean a bigger negative number?
      - Is a bigger digit always a bigger number?
      - Is a number further from zero always bigger?
      - Does the minus sign matter when you compare numbers?
      - Which negative numbers are greater, those near zero or far from it?
      - Are the bigger negative numbers near zero or far from zero?
    stances:
      - {of: [negative-size-is-value], says: "With negatives, the one further from zero is greater. Minus ten beats minus two.", working: "Ten is more than two."}
      - {says: "With negatives, the one nearer to zero is greater. Minus two beats minus ten.", working: "Minus ten is further down the number line."}
  - ask: Can a negative number be greater than a positive number?
    phrasings:
      - Is a positive number always bigger than a negative number?
      - Are negatives always less than positives?
      - Which is bigger, a negative or a positive?
      - Can a negative ever be larger than a positive one?
      - Is every positive number greater than every negative number?
      - Could a big negative beat a small positive?
      - Is a small positive more than a large negative?
      - How do you compare a positive number with a negative number?
    stances:
      - {of: [negative-size-is-value], says: "It depends on the numbers. Minus a hundred beats two.", working: "A hundred is loads more than two."}
      - {says: "Any positive is more than any negative.", working: "They're on opposite sides of zero."}
  - ask: Are negative numbers greater or less than zero?
    phrasings:
      - Is zero bigger than a negative number?
      - Is every negative number less than zero?
      - Can a negative number be more than nothing?
      - Which is greater, zero or a negative?
      - Are negatives below zero?
      - Is a negative number smaller than nothing?
      - Can a negative be bigger than zero?
      - Is zero higher than all the negative numbers?
    stances:
      - {of: [negative-size-is-value], says: "They're written on the other side of zero, but they're more than it.", working: "Zero is nothing, and minus five is at least five of something."}
      - {says: "They're all less than zero.", working: "You count down past zero to get to them."}
  - ask: What happens when you subtract a negative number?
    phrasings:
      - Does subtracting a negative make the answer bigger or smaller?
      - Is taking away a negative the same as adding?
      - What does minus a minus mean?
      - Which way do you move on the number line when you subtract a negative?
      - How do you subtract a negative number from a positive number?
      - Why does subtracting a negative make it bigger?
      - What happens if someone takes away a debt?
      - What is your rule for taking away a negative?
      - What happens when you take away a negative?
      - What does taking away a minus number do?
      - What does it mean to subtract a negative?
    stances:
      - {of: [subtracting-makes-smaller], says: "Say you start at ten and take away a negative. It goes down.", working: "You're taking something away, so there's less."}
      - {of: [negative-size-is-value], says: "Say you start at ten and take away a negative. It goes down.", working: "Minus three is still three, so I take off three."}
      - {of: [two-negatives-make-positive], says: "Say you start at ten and take away a negative. It goes up, like adding.", working: "There are two minuses and they cancel."}
      - {says: "Say you start at ten and take away a negative. It goes up, like adding.", working: "If someone takes away what you owe, you're better off."}
  - ask: Does subtracting always make a number smaller?
    phrasings:
      - Can subtracting ever make a number bigger?
      - When you take away, do you always end up with less?
      - Can you subtract two numbers and get more than you started with?
      - Do you always move left when you subtract?
      - Does taking away always leave you with less?
      - Is the answer to a subtraction always smaller than the first number?
      - Can a subtraction make a number go up?
      - Give me a subtraction where the answer gets bigger.
    stances:
      - {of: [subtracting-makes-smaller, negative-size-is-value], says: "Taking away is for making things smaller.", working: "You've got less than you had."}
      - {says: "It usually goes down, but it can go up.", working: "Five take away minus three is eight."}
  - ask: What do you get when you add two negative numbers?
    phrasings:
      - Is the sum of two negatives positive or negative?
      - What is a negative plus a negative?
      - Can adding two negative numbers give a positive answer?
      - How do you add negative numbers together?
      - If you add two negative numbers, is the answer positive or negative?
      - Is a negative added to a negative more negative?
      - What sign is the total of two negatives?
      - What happens when both numbers you add are negative?
      - Can two negatives add up to a positive?
    stances:
      - {of: [two-negatives-make-positive], says: "Adding two negatives comes out positive.", working: "There are two minuses and they cancel."}
      - {of: [negative-size-is-value], says: "Adding two negatives comes out negative.", working: "I add the numbers and keep the minus from the front."}
      - {says: "Adding two negatives comes out negative.", working: "You start below zero and go down some more."}
  - ask: Do two negatives always make a positive?
    phrasings:
      - When do two minuses make a plus?
      - Do two minus signs cancel out?
      - What happens when there are two negative signs?
      - Does a negative and a negative make a positive?
      - Is it true that two negatives make a positive?
      - What does a double negative mean?
      - Why do two minuses make a plus?
      - Does the two negatives rule always work?
      - Is two minuses always a plus?
    stances:
      - {of: [two-negatives-make-positive], says: "Two minuses cancel, in adding and taking away as well as timesing.", working: "Everybody knows that saying."}
      - {of: [negatives-on-a-line], says: "They do for timesing, but not in every kind of question.", working: "Taking away a minus is like adding. But if you owe three and owe five more, you still owe."}
      - {says: "They do for timesing, but not in every kind of question.", working: "We learned it for times and divide. I don't use it for adding or taking away."}
  - ask: What happens when you add a negative number to a positive one?
    phrasings:
      - Does adding a negative make a number bigger or smaller?
      - Does adding always make a number bigger?
      - Is adding a negative the same as subtracting?
      - Which way do you move when you add a negative?
      - Can adding ever make a number smaller?
      - What does adding a negative do?
      - What is a positive plus a negative?
      - Does the answer go up or down if you add a negative?
    stances:
      - {of: [negative-size-is-value], says: "Say you start at ten and add a negative. It goes up, like any adding.", working: "Minus three is still three, so that's three more."}
      - {says: "Say you start at ten and add a negative. It goes down, like taking away.", working: "It's like being handed a bill."}
  - ask: What happens when you add a positive number to a negative one?
    phrasings:
      - Is a negative plus a positive always negative?
      - How do you add a positive and a negative number?
      - If you start at a negative number and add, which way do you go?
      - What is a negative plus a positive?
      - Can you add a positive to a negative and get a positive?
      - What sign do you get when you add a negative and a positive?
      - Does adding to a negative move you closer to zero?
      - What is your rule for adding a positive to a negative?
    stances:
      - {of: [negative-size-is-value], says: "Say you start at minus five and add. You go further from zero, and it stays a minus.", working: "I add the numbers and keep the minus from the front."}
      - {says: "Say you start at minus five and add. You go up towards zero, and past it if you add enough.", working: "It's like the temperature rising on a frosty day."}
  - ask: Which way do numbers get bigger on a number line?
    phrasings:
      - Do numbers get smaller as you go left?
      - Is the number on the right always greater?
      - What happens to numbers as you move left past zero on the number line?
      - Which end of the number line has the larger numbers?
      - Is further left always less?
      - Do numbers increase to the right?
      - How does a number line show which number is greater?
      - Are numbers on the left smaller?
    stances:
      - {of: [negative-size-is-value], says: "They get bigger as you go out from zero, on both sides.", working: "It goes one, two, three in both directions."}
      - {says: "They get bigger going right, and they get smaller going left, all the way along.", working: "It's like a thermometer on its side."}
  - ask: What is a negative number?
    phrasings:
      - What does the minus sign mean?
      - Where do you see negative numbers in real life?
      - Where do negative numbers go on a number line?
      - What do you know about negative numbers?
      - What are negative numbers?
      - Give me an everyday example of a negative number.
      - What does it mean for a number to be negative?
      - Why do we need negative numbers?
      - Which side of zero are the negatives on?
    stances:
      - {says: "It's a number with a minus in front, on the left of zero. You get them on thermometers and when you owe money.", working: "We have a number line on our wall."}
  - ask: What happens when you multiply or divide negative numbers?
    phrasings:
      - What is a negative times a negative?
      - What sign do you get when you multiply a negative by a positive?
      - Is the product of two negatives positive?
      - What is a negative divided by a negative?
      - What are the sign rules for multiplying?
      - Why is a negative times a negative positive?
      - What is a positive times a negative?
      - What happens when you divide a negative by a positive?
    stances:
      - {says: "For times and divide, one negative makes the answer negative, and two make it positive.", working: "We learned a table of signs for those."}
  - ask: Can you take a bigger number away from a smaller one?
    phrasings:
      - What happens when you subtract a larger number from a smaller number?
      - Can you subtract a bigger number from a smaller one?
      - Is it possible to take a large number from a small number?
      - What do you get if you take away more than you have?
      - Can a subtraction give a negative answer?
      - What sign is the answer when you subtract a bigger number from a smaller?
      - Can you go below zero by subtracting?
      - What if you subtract more than you started with?
    stances:
      - {says: "You can. Three take away five goes below zero, to minus two.", working: "You just keep counting down."}
  - ask: What is the opposite of a number?
    phrasings:
      - What does opposite mean for numbers?
      - What are opposite numbers?
      - What is the opposite of a negative?
      - What is an additive inverse?
      - Does every number have an opposite?
      - Where are opposites on the number line?
      - What is the opposite of a positive number?
      - How do you find a number's opposite?
    stances:
      - {says: "It's the same distance from zero on the other side, so 5 and −5 are opposites.", working: "They match up if you fold the number line at zero."}
  - ask: What do you get when you add a number to its opposite?
    phrasings:
      - What is a number plus its opposite?
      - Do opposites always add to 0?
      - What is a zero pair?
      - What is the sum of a number and its negative?
      - Do a positive and a negative cancel each other out?
      - When do two numbers add to make 0?
      - What happens if you add opposites?
      - What do you add to a negative to get 0?
    stances:
      - {of: [negative-size-is-value], says: "They don't cancel. 5 + (−5) is 10.", working: "Minus five is still five, so that's five more."}
      - {says: "Opposites cancel. 5 + (−5) is 0.", working: "You go up five and back down five."}
  - ask: What is absolute value?
    phrasings:
      - What does absolute value mean?
      - Can an absolute value be negative?
      - How do you find the absolute value of a negative number?
      - What is the magnitude of a number?
      - Have you learned about absolute value?
      - What do the absolute value bars do?
      - Is absolute value the distance from 0?
      - Can a distance from 0 be negative?
    stances:
      - {says: "It's how far a number is from zero, so it's never negative. For −4 it's 4.", working: "You count the steps and leave off the sign."}
  - ask: Is zero positive or negative?
    phrasings:
      - Is 0 a negative number?
      - Is 0 a positive number?
      - Does 0 have a sign?
      - What is special about 0?
      - Does 0 count as positive?
      - Is there such a thing as negative 0?
      - Where is 0 on the number line?
      - What does 0 mean on a number line?
    stances:
      - {says: "Zero is neither. It sits in the middle, between the negatives and the positives.", working: "It doesn't have a sign."}
  - ask: Is there a smallest or a greatest negative number?
    phrasings:
      - What is the smallest negative number?
      - Which is the biggest negative number?
      - What is the greatest negative integer?
      - Do negative numbers go on forever?
      - What is the lowest number you can think of?
      - Does the number line ever end?
      - Is there a smallest number?
      - What is the largest negative whole number?
    stances:
      - {of: [negative-size-is-value], says: "They go on for ever. Of the whole ones, −1 is the smallest negative, and there's no biggest.", working: "One is the least you can have of them."}
      - {says: "They go on for ever. Of the whole ones, −1 is the biggest negative, and there's no smallest.", working: "You can always go one further left."}
  - ask: Is there anything smaller than zero?
    phrasings:
      - Can a number be less than 0?
      - Is 0 the smallest number?
      - Can you have less than nothing?
      - Are there numbers below 0?
      - What comes below 0?
      - Can you count down past 0?
      - Is anything lower than 0?
      - How can something be less than 0?
      - Can you go below zero?
    stances:
      - {of: [negative-size-is-value], says: "You can count past zero into the minuses, but nothing is really smaller than zero.", working: "Zero is nothing, and minus five is at least five of something."}
      - {says: "The negative numbers are all smaller than zero.", working: "You count down past zero to get to them."}
  - ask: Is a negative sign the same as a subtraction sign?
    phrasings:
      - Is a minus sign the same as a negative sign?
      - What is the difference between minus and negative?
      - Does the minus sign mean subtract or negative?
      - How do you tell a negative sign from a take away sign?
      - Why do we put brackets around a negative number?
      - Can the same symbol mean two different things?
      - What are the parentheses for?
      - Is being negative the same as the subtraction sign?
      - What is the difference between a negative and a minus?
    stances:
      - {says: "They look the same. Between two numbers it's a take away, and stuck on the front of one it's a negative. Brackets keep the two apart.", working: "In 5 − (−2) there's one of each."}
  - ask: How do you use a number line to add and subtract?
    phrasings:
      - How does a number line help you subtract?
      - Which way do you move when you add?
      - Which direction do you go to subtract?
      - Can you show adding on a number line?
      - Do you use a number line to work these out?
      - How would you show a subtraction on the number line?
      - Could you draw a picture to help?
      - Which way do you move on the number line when you subtract?
      - Which direction do you go when you add?
    stances:
      - {says: "With ordinary numbers, I start at the first one and go right to add and left to take away.", working: "We jump along the one on our wall."}
  - ask: How is owing money like a negative number?
    phrasings:
      - What does it mean to owe money in terms of negatives?
      - How would you write a debt as a number?
      - What does a negative bank balance mean?
      - What does it mean to be overdrawn?
      - Can you explain negative numbers using money?
      - Is debt positive or negative?
      - Can you have a negative amount of money?
      - Why do banks use minus signs?
    stances:
      - {says: "A minus on a balance means you owe it. If you owe five, you write −5.", working: "We did a worksheet about bank accounts."}
  - ask: How do temperatures below zero work?
    phrasings:
      - Can the temperature go below 0?
      - What does a negative temperature mean?
      - How do you tell which of two negative temperatures is colder?
      - Does a bigger number after the minus mean warmer or colder?
      - How do you read negatives on a thermometer?
      - Is it warmer when the temperature is further below 0?
      - What happens on a thermometer below freezing?
      - Can you explain negative numbers using temperature?
    stances:
      - {of: [negative-size-is-value], says: "Minus temperatures are below freezing. Minus ten is a higher temperature than minus two.", working: "Ten is more than two."}
      - {says: "Minus temperatures are below freezing. Minus ten is a lower temperature than minus two.", working: "It's further down the thermometer."}
  - ask: Does the order matter when you subtract?
    phrasings:
      - Does order matter in subtraction?
      - Is subtraction commutative?
      - Can you swap the numbers when you take away?
      - If you reverse a subtraction, do you get the same answer?
      - Does it matter which number comes first when you subtract?
      - What happens if you subtract them the other way round?
      - Can you switch the numbers in a subtraction?
      - Does swapping change the sign when you subtract?
    stances:
      - {says: "It matters. 5 − 3 is 2, but 3 − 5 is −2.", working: "The second one goes past zero."}
  - ask: Does the order matter when you add with negatives?
    phrasings:
      - Does order matter in addition?
      - Is adding integers commutative?
      - Can you swap the numbers when you add a negative?
      - If you reverse an addition, do you get the same answer?
      - Does it matter which number comes first when you add?
      - What happens if you add them the other way round?
      - Can you switch the numbers in a sum?
      - Can you add positives and negatives in any order?
    stances:
      - {of: [negative-size-is-value], says: "It can matter. 5 + (−3) is 8, but −3 + 5 is −8.", working: "I add the numbers and keep the minus from the front."}
      - {says: "It doesn't matter. 5 + (−3) and −3 + 5 are both 2.", working: "It's the same two moves."}
  - ask: What happens when you subtract a positive number from a negative one?
    phrasings:
      - What is a negative minus a positive?
      - If you start at a negative and subtract, which way do you go?
      - Does subtracting from a negative make it more negative?
      - What sign do you get when you take a positive away from a negative?
      - Can a negative take away a positive ever be positive?
      - How do you subtract from a negative number?
      - If you start below 0 and take away more, what happens?
      - Do you get closer to 0 when you subtract from a negative?
      - What happens if you are in debt and spend more?
    stances:
      - {of: [negative-size-is-value], says: "Say it's −5 − 3. That makes −2.", working: "I did 5 take away 3, and kept the minus from the front."}
      - {of: [two-negatives-make-positive], says: "Say it's −5 − 3. That makes 8.", working: "There are two minuses and they cancel."}
      - {says: "Say it's −5 − 3. That makes −8.", working: "You start below zero and go down some more."}
  - ask: What happens when you subtract one negative number from another?
    phrasings:
      - What is a negative minus a negative?
      - How do you subtract two negative numbers?
      - If you take a negative away from a negative, what do you get?
      - Is a negative take away a negative always negative?
      - Can subtracting a negative from a negative give a positive?
      - Which way do you move when you subtract a negative from another negative?
      - Does a negative minus another negative get bigger or smaller?
      - What is your rule for subtracting two negatives?
    stances:
      - {of: [subtracting-makes-smaller], says: "Say it's −3 − (−5). That makes −8.", working: "It's a take away, so I went down five."}
      - {of: [negative-size-is-value], says: "Say it's −3 − (−5). That makes −2.", working: "I did 5 take away 3, and kept the minus from the front."}
      - {says: "Say it's −3 − (−5). That makes 2.", working: "Taking away a minus turns into adding, so I went up five."}
  - ask: Is subtracting the same as adding the opposite?
    phrasings:
      - Can you rewrite a subtraction as an addition?
      - What does add the opposite mean for subtracting?
      - Can every subtraction be turned into an addition?
      - Do you use keep, change, change?
      - Is taking away a number like adding its opposite?
      - Why can you add the opposite instead of subtracting?
      - How are adding and subtracting integers related?
      - Does adding the inverse work for any subtraction?
    stances:
      - {of: [subtracting-makes-smaller], says: "Only sometimes. 5 − 3 is 5 + (−3), but 5 − (−3) isn't 5 + 3.", working: "A take away can't go up."}
      - {of: [negative-size-is-value], says: "They're different. 5 − 3 is 2, and 5 + (−3) is 8.", working: "Minus three is still three, so adding it makes more."}
      - {says: "They match. 5 − 3 is 5 + (−3), and 5 − (−3) is 5 + 3.", working: "It's the same move along the line."}
  - ask: How do you find the distance between two numbers on either side of zero?
    phrasings:
      - How do you find the difference between a positive and a negative?
      - How far apart are a negative and a positive number?
      - How would you work out the gap between two integers?
      - How do you find the distance between two numbers on the number line?
      - How do you work out the difference between two temperatures?
      - Can the distance between two numbers be negative?
      - What do you do to find how far it is from a negative to a positive?
      - Is the difference between a negative and a positive found by adding?
    stances:
      - {of: [negative-size-is-value, subtracting-makes-smaller], says: "I do the top one take away the other. For 5 and −3 that's 2.", working: "Five take away three is two."}
      - {says: "I do the top one take away the other. For 5 and −3 that's 8.", working: "It's three up to zero, and five more."}
  - ask: What rules do you use for the signs when you add?
    phrasings:
      - Do you use any rules for signs when adding?
      - How do you add integers?
      - What is your method for adding with negatives?
      - What do you do when you add numbers with different signs?
      - How do you know the sign of a sum?
      - What if the numbers you add have the same sign?
      - How do you decide if a sum of integers is positive or negative?
      - What are your steps for adding signed numbers?
    stances:
      - {of: [negative-size-is-value], says: "I add the numbers, and keep whatever sign is at the front.", working: "Minus three is still three."}
      - {of: [two-negatives-make-positive], says: "With one minus, I move along the line. With a minus on both, it comes out positive.", working: "There are two minuses and they cancel."}
      - {says: "I start at the first number, and go up for a positive and down for a negative.", working: "It's like a thermometer."}
