title: Negative numbers
subject: mathematics
age: 12
misconception: negative-size-is-value
beliefs:
  - {id: negatives-on-a-line, label: "Further left is always less, and subtracting reverses a move"}
  - {id: negative-size-is-value, label: "Bigger digits always mean more, whichever sign is in front"}
  - {id: two-negatives-make-positive, label: "Two minus signs always make a plus, whatever the operation"}
  - {id: subtracting-makes-smaller, label: "Subtracting always goes down, whatever is being taken away"}
sound: negatives-on-a-line
opening_working: I looked at them both, and that one is just more. I didn't need to work anything out.
understands: Try comparing, ordering, adding or subtracting your own numbers, a temperature or a debt, or a question about minus signs.
examples:
  - What is 3 − 5?
  - Which is colder, −8 °C or −3 °C?
  - What is 9 − 4?
transfer: One account stands at −80 and another at −30. Say who is better off, and what happens to each if a debt of 20 is cancelled. Write each change as a calculation.
ideas:
  - ask: Of two negative numbers, which is greater?
    needs: ['negative|minus|below 0|from 0|digit|absolute', 'bigg|larg|great|small|less|compar|order|higher|lower', '2 negative|negative numbers|negatives|digit|further|farther|closer|nearer|near|far from|absolute|size|more negative|(bigger|larger) (the )?(number|negative)|both|sign']
    unless: '\badd|plus|subtract|tak\w+ away|multipl|divi|positive|than 0|sum\b|cold|warm|(bigg|larg|great|small)est negative'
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
      - {of: [negative-size-is-value], says: "With negatives, the one further from zero is greater. Minus ten beats minus two.", working: Ten is more than two.}
      - {says: "With negatives, the one nearer to zero is greater. Minus two beats minus ten.", working: Minus ten is further down the number line.}
  - ask: Can a negative number be greater than a positive number?
    needs: ['negative', 'positive', 'bigg|larg|great|small|less|more than|higher|lower']
    unless: '\badd|plus|subtract|tak\w+ away|multipl|times|divi|sum\b|make'
    phrasings:
      - Is a positive number always bigger than a negative number?
      - Are negatives always less than positives?
      - Which is bigger, a negative or a positive?
    stances:
      - {of: [negative-size-is-value], says: It depends on the numbers. Minus a hundred beats two., working: A hundred is loads more than two.}
      - {says: Any positive is more than any negative., working: They're on opposite sides of zero.}
  - ask: Are negative numbers greater or less than zero?
    needs: ['negative', '\b0\b|nothing', 'bigg|larg|great|small|less|more than|higher|lower|below|above']
    unless: '\badd|plus|subtract|tak\w+ away|multipl|further|far|closer|near'
    phrasings:
      - Is zero bigger than a negative number?
      - Is every negative number less than zero?
      - Can a negative number be more than nothing?
    stances:
      - {of: [negative-size-is-value], says: "They're written on the other side of zero, but they're more than it.", working: "Zero is nothing, and minus five is at least five of something."}
      - {says: They're all less than zero., working: You count down past zero to get to them.}
  - ask: What happens when you subtract a negative number?
    needs: ['(subtract\w*|tak\w+ away|minus(ing)?|remov\w+) (a |the )?(negative|minus|debt)|tak\w+ a negative( number)? away']
    unless: 'multipl|divi'
    phrasings:
      - Does subtracting a negative make the answer bigger or smaller?
      - Is taking away a negative the same as adding?
      - What does minus a minus mean?
      - Which way do you move on the number line when you subtract a negative?
      - How do you subtract a negative number from a positive number?
    stances:
      - {of: [subtracting-makes-smaller], says: "Say you start at ten and take away a negative. It goes down.", working: "You're taking something away, so there's less."}
      - {of: [negative-size-is-value], says: "Say you start at ten and take away a negative. It goes down.", working: "Minus three is still three, so I take off three."}
      - {of: [two-negatives-make-positive], says: "Say you start at ten and take away a negative. It goes up, like adding.", working: There are two minuses and they cancel.}
      - {says: "Say you start at ten and take away a negative. It goes up, like adding.", working: "If someone takes away what you owe, you're better off."}
  - ask: Does subtracting always make a number smaller?
    needs: ['subtract|tak\w+ (\w+ )?away', 'bigg|larg|great|small|less|more|increas|decreas|go(es)? (up|down)|lower|higher|left|right']
    unless: 'negative|positive|multipl|(bigg|larg|small)\w* (number|one) (away )?from'
    phrasings:
      - Can subtracting ever make a number bigger?
      - When you take away, do you always end up with less?
      - Can you subtract two numbers and get more than you started with?
      - Do you always move left when you subtract?
    stances:
      - {of: [subtracting-makes-smaller, negative-size-is-value], says: Taking away is for making things smaller., working: You've got less than you had.}
      - {says: "It usually goes down, but it can go up.", working: "Five take away minus three is eight."}
  - ask: What do you get when you add two negative numbers?
    needs: ['\badd|plus|sum\b|total|combin', '2 negative|negatives|negative numbers|negative( number)? (and|to|plus) (a |another )?negative|both']
    unless: 'multipl|times|divi|subtract|positive( number)? (and|to|plus)|(and|to|plus) (a )?positive'
    phrasings:
      - Is the sum of two negatives positive or negative?
      - What is a negative plus a negative?
      - Can adding two negative numbers give a positive answer?
      - How do you add negative numbers together?
    stances:
      - {of: [two-negatives-make-positive], says: Adding two negatives comes out positive., working: There are two minuses and they cancel.}
      - {of: [negative-size-is-value], says: Adding two negatives comes out negative., working: I add the numbers and keep the minus from the front.}
      - {says: Adding two negatives comes out negative., working: "You start below zero and go down some more."}
  - ask: Do two negatives always make a positive?
    needs: ['2 (negative|minus)|double negative|minus and a minus|negative and a negative', 'positive|plus|cancel|happen|mean|rule|make']
    unless: '\badd|sum\b|multipl|times|divi|compar|bigg|small'
    phrasings:
      - When do two minuses make a plus?
      - Do two minus signs cancel out?
      - What happens when there are two negative signs?
      - Does a negative and a negative make a positive?
    stances:
      - {of: [two-negatives-make-positive], says: "Two minuses cancel, in adding and taking away as well as timesing.", working: Everybody knows that saying.}
      - {of: [negatives-on-a-line], says: "They do for timesing, but not in every kind of question.", working: "Taking away a minus is like adding. But if you owe three and owe five more, you still owe."}
      - {says: "They do for timesing, but not in every kind of question.", working: "We learned it for times and divide. I don't use it for adding or taking away."}
  - ask: What happens when you add a negative number to a positive one?
    needs: ['\badd|plus|sum\b', 'negative|always|ever']
    unless: '2 negative|negatives|multipl|divi|subtract|negative( number)? (and|to|plus) (a |another )?negative|positive( number)? to a negative|start\w* (at|with|from) a negative|add\w* to a negative'
    phrasings:
      - Does adding a negative make a number bigger or smaller?
      - Does adding always make a number bigger?
      - Is adding a negative the same as subtracting?
      - Which way do you move when you add a negative?
      - Can adding ever make a number smaller?
    stances:
      - {of: [negative-size-is-value], says: "Say you start at ten and add a negative. It goes up, like any adding.", working: "Minus three is still three, so that's three more."}
      - {says: "Say you start at ten and add a negative. It goes down, like taking away.", working: It's like being handed a bill.}
  - ask: What happens when you add a positive number to a negative one?
    needs: ['\badd|plus|sum\b', 'positive( number)? (and|to|plus) a negative|negative( number)? (and|plus) a positive|start\w* (at|with|from|on) a negative|add\w* (something )?to a negative']
    unless: 'multipl|divi|subtract'
    phrasings:
      - Is a negative plus a positive always negative?
      - How do you add a positive and a negative number?
      - If you start at a negative number and add, which way do you go?
    stances:
      - {of: [negative-size-is-value], says: "Say you start at minus five and add. You go further from zero, and it stays a minus.", working: I add the numbers and keep the minus from the front.}
      - {says: "Say you start at minus five and add. You go up towards zero, and past it if you add enough.", working: It's like the temperature rising on a frosty day.}
  - ask: Which way do numbers get bigger on a number line?
    needs: ['number line|left|right of|to the right', 'bigg|larg|great|small|less|increas|decreas|happen']
    unless: '\badd|subtract|tak\w+ away'
    phrasings:
      - Do numbers get smaller as you go left?
      - Is the number on the right always greater?
      - What happens to numbers as you move left past zero on the number line?
    stances:
      - {of: [negative-size-is-value], says: "They get bigger as you go out from zero, on both sides.", working: "It goes one, two, three in both directions."}
      - {says: "They get bigger going right, and they get smaller going left, all the way along.", working: It's like a thermometer on its side.}
  - ask: What is a negative number?
    needs: ['negative|minus sign|minus symbol', 'what(''s| is| are) (a )?negative( number)?s?\W*$|mean|real.life|real world|everyday|where|know about|example|tell (you|us)|what a negative']
    unless: '\badd|plus|subtract|tak\w+ away|multipl|bigg|small|great|less|2 (negative|minus)|minus a'
    phrasings:
      - What does the minus sign mean?
      - Where do you see negative numbers in real life?
      - Where do negative numbers go on a number line?
      - What do you know about negative numbers?
    stances:
      - {says: "It's a number with a minus in front, on the left of zero. You get them on thermometers and when you owe money.", working: We have a number line on our wall.}
  - ask: What happens when you multiply or divide negative numbers?
    needs: ['multipl|times|product|divi', 'negative|minus']
    unless: '\badd|plus|subtract|bigg|small'
    phrasings:
      - What is a negative times a negative?
      - What sign do you get when you multiply a negative by a positive?
      - Is the product of two negatives positive?
    stances:
      - {says: "For times and divide, one negative makes the answer negative, and two make it positive.", working: We learned a table of signs for those.}
  - ask: Can you take a bigger number away from a smaller one?
    needs: ['subtract|tak(e|ing)', '(bigg?|larg)\w* (number|one) (away )?from']
    unless: 'negative number'
    phrasings:
      - What happens when you subtract a larger number from a smaller number?
    stances:
      - {says: "You can. Three take away five goes below zero, to minus two.", working: You just keep counting down.}
