# What every mathematics scenario understands: any problem, comparisons, claims, and stories with one operation.
lexicons:
  # An ordering starts from the first of these that it mentions, so "ascending" counts as "smaller".
  degree:
    entries:
      bigger:
        end: largest
        also: [big, biggest, larger, largest, greater, greatest, more, most, ">", more or less, bigger or smaller, smaller or bigger, less or more, larger or smaller, smaller or larger, greater or less, less or greater, more than or less, greater than or less, less than or greater, less than or more, bigger than or smaller, above or below, higher or lower, over or under, descending, decreasing order, smallest last]
      smaller: {down: true, end: smallest, also: [smallest, less, least, lesser, fewer, "<", ascending, increasing order, biggest last, largest last, greatest last]}
      longer: {end: largest, also: [longest]}
      taller: {end: largest, also: [tallest]}
      shorter: {down: true, end: smallest, also: [shortest]}
      heavier: {end: largest, also: [heaviest]}
      lighter: {down: true, end: smallest, also: [lightest]}
      higher: {end: largest, also: [highest]}
      lower: {down: true, end: smallest, also: [lowest]}
      warmer: {end: largest, also: [warmest, hotter, hottest, warmer or colder, colder or warmer]}
      colder: {down: true, end: smallest, also: [coldest, cooler, coolest]}
      cheaper: {down: true, end: smallest, also: [cheapest]}
  pace:
    entries:
      faster: [fastest, quicker, quickest]
      slower: {down: true, also: [slowest, came last, finished last, lost the race, who lost]}
kinds:
  work:
    title: Any problem
    slots: {problem: {type: problem, label: The problem}}
    problem: "{problem}"
    wordings:
      all:
        - What is 8 × 1/2?
        - Here's a bigger one, 60 × 2/3.
        - Let's try smaller numbers. What is 2 + 1/2?
        - What do you get for 7 − 9?
        - 1/2 + 1/4 is how much?
        - Find 2/5 of 30 sweets.
        - How much is 3/4 of 20 kg?
        - Have a go at 0.4 + 0.25 for me.
        - Can you work out 6 ÷ 1/2 on your whiteboard?
        - What does 12 − 5 come to?
        - What would you write for 3 × 0.2?
        - Show me how you would do 3/4 − 1/8.
        - How would you work out 9 ÷ 3?
        - Talk me through 5 + 2 × 3.
        - Explain how you'd solve 14 − 6.
        - Without a calculator, what does 15 × 4 equal?
        - Use a number line to find 4 − 7.
        - Draw a picture to show 3 × 1/4.
        - If I asked you 2/3 + 1/6, what answer would you give?
        - Good job. Same idea, 18 ÷ 6.
        - Try one more, 3/4 + 1/2.
        - One more for you, 9 − 12.
        - Forget that one. Do 7 + 8 instead.
        - What goes in the box, 8 × ? = 4
        - Fill in the blank, 3 + ? = 10
        - Can you find x if 2x + 1 = 7?
      _ _ problem:
        - If 6 × 2 is 12, what is 6 × 1/2?
        - You said 8 + 4 was 12. So what is 8 + 5?
        - We know that 10 ÷ 2 = 5. Now what about 10 ÷ 1/2?
      _ problem:
        - You got 12 for that. Now do 7 × 3.
        - Yes, 9 is right. What is 4 − 6?
  compare:
    title: Compare two numbers or sums
    slots: {degree: {type: degree, label: Which is, default: bigger}, it: {type: sum, label: This}, other: {type: sum, label: Or this}}
    says: "Which is {degree}: {it} or {other}?"
    problem: Compare {it}, {other}
    claims: {">": "{it}", "<": "{other}", "=": They are equal}
    replies: {">": "{it.told} is {degree} than {other.told}.", "<": "{other.told} is {degree} than {it.told}.", "=": They're the same.}
    story: true
    wordings:
      all:
        - Which is bigger, 0.8 or 0.35?
        - Which number is smaller, 3/4 or 2/3?
        - 0.5 or 0.45?
        - 7 vs 12, which is greater?
        - Compare 2.5 and 2.15.
        - Out of -4 and -9, which one is less?
        - Circle the larger number, 1/3 or 1/5.
        - "What is bigger: 2.06 or 2.6"
        - "Which is less: -1 or -6?"
        - "Use <, > or = to compare: 0.27 and 0.3"
        - "Fill in with < or >: 1/2 __ 1/3"
        - Which is warmer, -1 °C or -6 °C?
        - Which is colder, 3 degrees or -7 degrees?
        - Which temperature is lower, 4 below zero or 12 below zero?
        - Which is more, 10 × 3/5 or just 10?
        - Which is the better score, 8.5 or 8.45?
        - I have 0.6 of a bar and you have 0.55. Who has more?
        - Kit has -4 points and Mo has -9 points. Who is winning?
        - Ann swam 1.4 km and Bob swam 1.35 km. Who swam further?
        - I walked 3/4 mile and you walked 2/3 mile. Who walked farther?
        - What sign goes between 0.6 and 0.60?
        - Put the right symbol between -2 and -5.
        - Is 8 × 1/2 more or less than 8?
        - Will 9 ÷ 1/3 be more or less than 9?
        - Would 20 × 3/4 be bigger than 20 or smaller?
        - Is 0.3 bigger or smaller than 0.25?
        - Is -5 greater or less than -1?
        - Which gives more, 6 × 2 or 6 × 1/2?
        - One plant is 0.4 m tall and another is 0.35 m. Which is taller?
        - Two sticks are 2.5 cm and 2.15 cm. Which is the longer one?
        - Two puppies weigh 3.2 kg and 3.18 kg. Which is lighter?
        - 1.2 vs 1.19
        - Without working it out, will 6 ÷ 1/2 be bigger or smaller than 6?
        - Is 1/2 + 1/3 greater than, less than or equal to 1?
        - Which option is bigger, 8 × 1/2 or 8?
        - Which gives the larger answer, 12 × 3 or 12 + 3?
        - Which is worth more, 0.7 or 0.07?
        - Would you rather have 1/3 or 1/4 of a cake?
        - Would you rather have $0.5 or $0.45?
        - Which is longer, 1.5 m or 1.25 m?
        - Ana jumped 3.7 m and Ben jumped 3.58 m. Who jumped further?
        - In the long jump Mia got 4.2 m and Joe got 4.15 m. Who won?
        - Raj threw the ball 12.5 metres and Kim threw it 12.38 metres. Who is the winner?
        - One gymnast scores 9.4 and another scores 9.25. Who wins?
        - A red ribbon is 0.9 m and a blue one is 0.85 m. Which is shorter?
        - My bag weighs 2.4 kg and yours weighs 2.35 kg. Whose is heavier?
        - Tom is 1.4 m tall and Sue is 1.38 m. Who is taller?
        - One bottle holds 0.75 litres and another holds 0.8 litres. Which holds more?
        - Sam ate 1/2 of a pizza and Jo ate 2/5. Who ate more?
        - A pen costs £1.5 and a ruler costs £1.25. Which is cheaper?
        - It is -3 degrees in Oslo and -8 degrees in Moscow. Where is it colder?
      it other _:
        - Is 6 × 1/2 more than 6 or less than 6?
      other:
        - Is that more or less than 10?
        - Is your answer more or less than 12?
        - Is it bigger or smaller than 1/2?
        - Will the answer be bigger or smaller than 1?
        - Should it come out above or below 6?
      none:
        - Which one is smaller?
        - And which of them is the bigger?
        - So which is less?
  is_it:
    slots: {degree: {type: degree, label: Which is, default: bigger}, it: {type: sum, label: This}, other: {type: sum, label: Or this}}
    says: Is {it} {degree} than {other}?
    problem: Compare {it}, {other}
    claims: {">": "{it}", "<": "{other}", "=": They are equal}
    replies: {">": "Yes, {it.told} is {degree} than {other.told}.", "<": "No, {other.told} is {degree} than {it.told}.", "=": "No, they're the same."}
    story: true
    wordings:
      all:
        - Is 0.25 bigger than 0.3?
        - Is -7 less than -2?
        - Would you expect 15 × 4/5 to be more than 15?
        - Will 1/2 + 1/4 be smaller than 1?
        - Do you think 3/8 is larger than 1/2?
        - True or false, 0.45 is greater than 0.5.
        - Is it true that -9 > -4?
        - My friend says 0.12 is bigger than 0.9. Is she right?
        - Sam thinks -10 is smaller than -1. Do you agree?
        - A classmate says 6 × 1/3 has to be more than 6. Is she right?
        - Leo reckons 8 ÷ 1/2 must be less than 8. What do you think?
        - Is 7/6 more than 1?
        - Why is 0.15 bigger than 0.2?
      it other _:
        - Kai says 1/6 is more than 1/3 because 6 is bigger. Is he right?
      it other _ _:
        - Someone says 0.25 is bigger than 0.3 because 25 is bigger than 3. Do you agree?
        - Ali says -8 is more than -3 since 8 is more than 3. Is he right?
      other:
        - Is your answer bigger than 1?
        - Is that less than 8?
        - Is that over 2?
        - Is it less than 0?
        - Shouldn't it be more than 1/2?
  same:
    slots: {it: sum, other: sum}
    says: Is {it} the same as {other}?
    problem: "{it}"
    against: "{other}"
    claims: {same: "Yes", different: "No"}
    replies: {same: "Yes, they're the same.", different: "No, they're different."}
    wordings:
      all:
        - Is 2/6 the same as 1/3?
        - Are 0.5 and 0.50 equal?
        - Is 0.3 equal to 0.30?
        - Are 3/4 and 6/8 equivalent?
        - Is 2 ÷ 8 the same as 8 ÷ 2?
        - Do 5 + 3 and 3 + 5 give the same answer?
        - Does 6 × 1/2 come to the same thing as 6 ÷ 2?
        - Are 0.7 and 0.07 the same number or different?
        - Do 1.2 and 1.20 have the same value?
        - Does 0.4 = 0.40?
        - My friend says 0.6 and 0.60 are worth the same. Is he right?
      other:
        - Is that the same as 4 + 4?
        - Is it equivalent to 1/2?
  claim:
    title: Offer an answer
    slots: {problem: {type: problem, label: The problem}, offered: {type: sum, label: Someone's answer}}
    says: Someone says that {problem} is {offered}. Are they right?
    problem: "{problem}"
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    story: true
    wordings:
      all:
        - My friend says 8 × 1/2 is 16. Is that right?
        - Ben works out 9 × 4 and gets 32. Is he right?
        - Priya does 40 − 17 and writes 37. What would you say to her?
        - A student wrote 1/4 + 1/4 = 2/8. What do you think?
        - Maya thinks 6 ÷ 1/2 makes 3. Do you agree with her?
        - Another pupil worked out 5 − 8 and got 3. Is he correct?
        - True or false, 3 × 0.5 = 1.5
        - Is 7 + 5 equal to 12?
        - Does 1/2 + 1/3 = 2/5?
        - Is 9 − 4 5?
        - Could 10 ÷ 4 be 2.5?
        - I think 12 × 3/4 is 9. Am I right?
        - Mark this for me, 4 + 3 × 2 = 14.
        - Why isn't 1/2 + 1/2 equal to 2/4?
      offered problem:
        - Leo got 16 for 8 × 1/2. Is he right?
        - Is 3 the right answer to 6 ÷ 2?
        - Would 3/7 be a sensible answer for 1/2 + 2/5?
        - Someone put 2/5 as the answer to 1/2 + 1/3. Do you agree?
      offered:
        - Is it 24?
        - Could the answer be 3/4?
        - My friend got 16. Is she right?
        - Someone else says it's -2. Do you agree?
        - I think it is 5.
        - Isn't it 7?
  order:
    slots: {degree: {type: degree, default: smaller}, numbers: {type: sum, many: true, fewest: 3}}
    says: Put {numbers.and} in order, {degree.end} first.
    problem: "Order from the {degree.end}: {numbers}"
    replies: {any: "It goes {answer}."}
    story: true
    wordings:
      all:
        - Put these in order, 0.3, 0.25, 0.125
        - Order -5, 3, -1 and 0 from least to greatest.
        - Sort from largest to smallest, 0.6, 0.06, 0.66
        - Can you arrange 1/2, 1/3 and 3/4 in ascending order?
        - Rank these numbers, starting with the biggest, 2.1, 2.09, 2.15, 2
        - Line up 7, -2 and -9 by size, smallest first.
        - Three jumps were 3.5 m, 3.45 m and 3.08 m. Put them in order.
        - Write these temperatures in order from coldest to warmest, -4, 2, -11
  pick:
    slots: {degree: {type: degree, default: bigger}, first: sum, second: sum, others: {type: sum, many: true}}
    says: "Which is {degree.end}: {first}, {second}, {others}?"
    problem: "Which is {degree.end}: {first}, {second}, {others}"
    replies: {any: "It's {answer}."}
    story: true
    unit: first
    wordings:
      all:
        - Which is the biggest, 0.4, 0.35 or 0.125?
        - Out of -3, -8, 0 and 2, which is the smallest?
        - Pick the largest of these, 1/2, 2/3, 3/8
        - "What's the smallest: 4, -1, -6"
        - "What is the greatest number here: 0.2, 0.19, 0.021?"
        - Ana jumped 2.5 m, Ben 2.45 m and Cy 2.08 m. Which jump is the longest?
        - Three parcels weigh 1.2 kg, 1.15 kg and 1.08 kg. Which is heaviest?
        - Which of these temperatures is the coldest, -1, -12 or 4?
  race:
    slots: {pace: {type: pace, default: faster}, it: number, other: number}
    says: "Which time is {pace}: {it} or {other}?"
    problem: Compare {it}, {other}
    claims: {"<": "{it}", ">": "{other}", "=": They are equal}
    replies: {"<": "{it.told} is {pace} than {other.told}.", ">": "{other.told} is {pace} than {it.told}.", "=": It's a tie.}
    story: true
    wordings:
      all:
        - Two swimmers take 31.4 seconds and 31.25 seconds. Who was faster?
        - Ana ran the race in 12.5 s and Ben ran it in 12.38 s. Who won?
        - Kim finished in 9.8 seconds, Lee in 9.75 seconds. Who came first?
        - Which is the quicker time, 10.2 or 10.15?
        - Jo's time was 14.6 and Max's time was 14.55. Who won the race?
        - Which is the better lap time, 58.3 seconds or 58.27 seconds?
        - One runner took 4.5 minutes and the other took 4.25 minutes. Who was slower?
      _ it other:
        - In the 100 m sprint Zoe took 13.4 seconds and Eli took 13.28 seconds. Who won?
        - Ava swam 50 m in 40.5 seconds and Noah in 40.25. Who won?
        - Mo runs 200 metres in 30.1 s and Liz runs it in 30.08 s. Who is faster?
  add:
    slots: {first: number, second: number}
    problem: "{first} + {second}"
    story: true
    things: alike
    unit: first
    wordings:
      all:
        - Can you add 1/2 and 1/3 together for me?
        - What do 3/4 and 1/8 make altogether?
        - I cycle 1/4 of a journey and walk 2/5 of it. How much have I covered?
        - 1/2 cup plus 1/8 cup is how much?
        - What is the total of 2.5 kg and 0.75 kg?
        - If you start with 7 and add on 5, what do you get?
        - I eat 1/2 a pizza and then another 1/4. How much have I eaten?
        - Tom ate 1/3 of a cake and Amy ate 1/4 of it. What fraction did they eat altogether?
        - A recipe has 2/3 cup of milk and 1/4 cup of oil. How much liquid?
        - You walk 1/2 km to the shop and 2/5 km to the park. How far do you walk in all?
        - I have 8 marbles and win 5 more. How many do I have now?
        - A jug has 0.5 litres in it and I pour in 0.25 litres. How much is in the jug?
        - Mia read for 1/2 an hour on Monday and 3/4 of an hour on Tuesday. How long did she read in total?
        - A plant is 12 cm tall and grows 1/2 cm. How tall is it now?
        - A 6 m rope is made 2 m longer. How long is it now?
        - A book costs $4.50 and a pen costs $1.25. How much do they cost together?
        - We painted 2/5 of the fence in the morning and 1/5 in the afternoon. How much is painted?
        - I eat 1/8 of a pie and you eat 1/2. How much did we eat together?
        - Ali has 1/3 of a pizza and Bea has 1/6 of a pizza. How much pizza do they have between them?
        - Dad ate 3/8 of the lasagne and Mum ate 1/4. How much was eaten?
        - A bowl has 1/4 cup of sugar and I add 2/3 cup. How much is in it now?
        - I mix 1/2 litre of red paint with 1/5 litre of blue. How much paint is there?
        - I have 3/4 of a bar of chocolate and get another 1/8. How much do I have?
        - I put a 2/3 m plank and a 1/4 m plank end to end. How long are they together?
        - One bag weighs 1/2 kg and another weighs 3/10 kg. What is the total weight?
        - She spends 1/3 of the day at school and 1/12 on homework. What fraction of the day is that combined?
        - It rained 1/4 inch yesterday and 3/8 inch today. How much rain fell?
        - I cycle 2 1/2 miles and then 1 1/4 miles more. How far have I gone?
        - Ben drinks 1/2 litre of water in the morning and 1/5 litre in the evening. How much does he drink?
        - You have 1/4 of a cake and I give you another 1/4. How much do you have?
        - Kai ate 1/6 of a pie, Lou ate 1/2. How much did they eat altogether?
        - I buy 1/2 kg of plums and 1/4 kg of grapes. How much fruit do I have?
        - I ran 1/4 of a mile and then 2/3 of a mile. How far did I run?
        - Start at 4 and count on 7. Where do you end up?
        - What do you get when you put 2/5 and 1/2 together?
      none:
        - What if you add them instead?
        - Now add them.
  take:
    slots: {first: number, second: number}
    problem: "{first} − {second}"
    story: true
    things: alike
    unit: first
    wordings:
      all:
        - If you start with 9 and take away 4, what do you get?
        - 3/4 kg minus 1/8 kg is how much?
        - I have 3/4 of a cup of milk and use 1/3 of a cup. How much is left?
        - There is 5/6 of a pizza and I eat 1/3 of the pizza. What fraction remains?
        - I had 7/8 of a bag of flour and used 1/4 of the bag. What's left?
        - Jo has 2/3 of a chocolate bar and gives away 1/6. How much does she still have?
        - The bottle was 4/5 full and I drank 1/2 a bottle. What is left?
        - A candle was 9/10 of a foot tall and 1/4 foot burned away. How tall is it now?
        - Sam has 12 sweets and gives away 5. How many does he have left?
        - I have 3 cakes and eat 1/2 a cake. How much cake is left?
        - A plank is 2.5 m long. I cut off 0.75 m. How long is it now?
        - You have $10 and spend $3.50. How much money do you still have?
        - A bottle holds 2 litres and you pour out 1/4 litre. How much is still in it?
        - Start at 3 and count back 8. Where do you end up?
        - Begin on 5 and go back 2. What number are you on?
        - A jug has 5/6 litre of juice. I drink 1/3 litre. How much juice is left?
        - The walk is 3/4 mile and I have done 1/2 mile. How far is there still to go?
        - I had 1/2 a pie and my brother ate 1/8 of the pie. How much remains?
        - A ribbon is 7/8 m long and I use 1/4 m. How much ribbon is left over?
      second first:
        - Can you take 1/4 away from 2/3 for me?
        - What do you get if you subtract 3 from 10?
        - I cut 1/2 m off a ribbon that is 3 m long. How much is left?
        - I spend £2.50 out of my £5. What is left?
      none:
        - What if you subtract them instead?
        - Now subtract them.
  difference:
    slots: {first: number, second: number}
    problem: The difference between {first} and {second}
    story: true
    things: alike
    unit: first
    wordings:
      all:
        - I ran 1/2 km and my friend ran 2/3 km. How much further did she run?
        - Ana has 12 stickers and Ben has 7. How many more does Ana have?
        - How much bigger is 3/4 than 1/2?
        - How much less is 0.35 than 0.5?
        - One rope is 2.5 m and another is 1.75 m. How much longer is the first?
        - Jo ate 1/2 of a pie and Al ate 1/3. How much more did Jo eat?
        - How far apart are -3 and 5?
        - What is the gap between 0.9 and 0.15?
  multiply:
    slots: {first: number, second: number}
    problem: "{first} × {second}"
    story: true
    things: unlike
    unit: first
    wordings:
      all:
        - If you take 12 and multiply it by 3/4, what do you get?
        - Start with 10 and times it by 1/2.
        - What do you get if you times 6 by 1/2?
        - Can you times 2/3 by 9?
        - A can holds 1/3 of a litre. How much is in 6 cans?
        - One box weighs 2/5 kg. How heavy are 10 boxes?
        - Each packet has 3/4 kg of pasta. I buy 4 packets. How much pasta do I have?
        - Each tin contains 1/2 litre of paint. We have 9 tins. How much paint is that?
        - I paint 1/5 of a wall each hour. How much have I painted after 4 hours?
        - Cheese costs £12 per kg. How much is 1/4 kg?
        - A 10 cm drawing is enlarged by a factor of 3/2. How long is it now?
        - What happens to 8 when you multiply it by 3/2?
        - A rope is 12 m long. Another is 2/3 as long. How long is the second rope?
        - A tree is 6 m tall and a tower is 1 1/2 times as tall. How tall is the tower?
        - A bag of rice weighs 3/4 kg. What do 8 bags weigh?
        - Each lap is 1/4 mile. I run 6 laps. How far do I run?
        - One cake needs 2/3 cup of sugar. How much sugar for 5 cakes?
        - I drink 1/2 a litre of milk every day. How much do I drink in 7 days?
        - Petrol is £2 per litre. What do I pay for 3/4 of a litre?
        - Pears cost $3 a kilo. I buy 0.4 kg. What do I pay?
        - A photo is 10 cm wide and is scaled by 3/5. How wide is it now?
        - A recipe uses 6 eggs. I make 1/2 of the recipe. How many eggs do I need?
        - A car goes 60 km each hour. How far does it go in 1/2 an hour?
        - A horse weighs 400 kg. A pony weighs 1/2 as much. How heavy is the pony?
        - Tom has 18 cards. Ann has 2/3 as many. How many does Ann have?
        - I ran 8 km and my sister ran 3/2 times as far. How far did she run?
        - A recipe needs 3/4 cup of flour. I'm making 4 batches. How many cups of flour do I need?
        - A pancake takes 1/3 cup of milk. How much milk for 9 pancakes?
        - Each person gets 1/2 a pizza. There are 10 people. How many pizzas do we need?
        - Every child needs 2/5 m of string. How much string for 5 children?
        - A glass holds 1/4 litre. How much do 12 glasses hold?
        - My dog eats 2/3 of a tin a day. How many tins does he eat in 6 days?
        - I earn $12 an hour and work for 3/4 of an hour. How much do I earn?
        - A recipe calls for 4 cups of rice and I make 1 1/2 times the recipe. How much rice?
        - A 20 cm picture is copied at 3/4 of its size. How long is the copy?
      second first:
        - What are 4 lots of 2/3?
        - I have 5 groups of 1/2. How much is that?
        - 6 friends each eat 1/4 of a pizza. How much pizza do they eat altogether?
        - 3 children each get 3/4 of a sandwich. How many sandwiches is that?
        - Each of 10 guests drinks 1/2 a litre. How many litres do they need?
        - 4 cakes need 2/3 cup of flour each. How much flour?
        - 12 pupils each use 1/3 of a sheet of card. How many sheets are used?
        - There are 8 bottles with 0.5 litres in each. How much is there in total?
        - I buy 3 pens at $1.50 each. What do they cost?
        - What is the cost of 1/2 kg of cheese at £8 per kg?
        - I need 9 pieces of ribbon, each 1/3 m long. How much ribbon do I need?
        - There are 7 plates with 1/2 a pie on each. How much pie is there?
        - 6 people each drink 2/3 of a bottle. How many bottles do they drink?
        - For 5 days I walk 3/4 mile a day. How far is that?
        - If I have 8 pieces that are 1/4 of a cake each, how much cake do I have?
      second:
        - And times 5?
        - What if you multiply by 1/2 instead?
      none:
        - What if you multiply them instead?
        - Now multiply them.
  part:
    slots: {first: number, second: part}
    problem: "{second} of {first}"
    story: true
    unit: first
    at_most: first
    wordings:
      all:
        - There are 24 children and 3/4 of them walk to school. How many walk?
        - I have 12 sweets and eat 1/3 of them. How many do I eat?
        - Jo has $20 and spends 2/5 of it. How much does she spend?
        - A rope is 15 m long. I cut off 2/3 of it. How long is the piece I cut off?
        - There is 1/2 a pizza left and I eat 1/3 of that. How much of the whole pizza do I eat?
        - In a box of 30 apples, 1/5 are red. How many red apples are there?
        - A farm has 40 animals and 1/4 are sheep. How many sheep?
        - Out of 32 students, 3/8 play football. How many play football?
        - A team played 15 games and won 2/3 of them. How many did they win?
        - A school has 60 teachers, 1/5 cycle to work. How many cycle?
        - A ribbon is 12 m. I use 3/4 of it. How much do I use?
        - A lesson lasts 60 minutes and we spend 1/3 of it reading. How long do we read for?
        - The trip is 40 km and we have driven 3/5 of the way. How far have we driven?
        - A class has 30 kids and 1/2 of them have a pet. How many have a pet?
        - There are 16 cookies. You take 1/4 of them. How many cookies do you take?
        - A tank holds 20 litres and is 3/4 full. How much is in it?
        - I have £18 and give 2/3 of it to my sister. How much does she get?
        - A book has 90 pages. I have read 2/3. How many pages have I read?
        - I have 15 stickers and lose 1/3 of them. How many did I lose?
        - Sam has 24 cards and gives away 3/8 of them. How many does he give away?
        - There are 28 desks and 3/4 are empty. How many are empty?
        - The bus has 50 seats and 2/5 are full. How many seats are full?
        - There are 12 socks and 1/3 are blue. How many are blue?
      second first:
        - 2/3 of the 18 pupils are girls. How many girls are there?
        - I eat 3/4 of my 8 sweets. How many did I eat?
        - 1/3 of a class of 27 are away. How many are away?
        - I read 1/4 of a 200 page book. How many pages did I read?
        - What is 3/4 of a 12 m rope?
  grow:
    slots: {first: number, second: part}
    problem: "{first} + ({second} of {first})"
    story: true
    unit: first
    wordings:
      all:
        - A 12 m rope is made 1/3 longer. How long is it now?
        - A ticket costs $20 and the price goes up by 1/4. What is the new price?
        - A plant is 30 cm tall and grows by 1/2 of its height. How tall is it now?
        - Increase 40 by 1/5 of itself.
        - A box had 16 biscuits and now has 1/4 extra. How many biscuits are in it?
  shrink:
    slots: {first: number, second: part}
    problem: "{first} − ({second} of {first})"
    story: true
    unit: first
    wordings:
      all:
        - A shirt is 20 dollars and is reduced by 1/4. What is the new price?
        - I had 12 sweets and ate 1/3 of them. How many do I have left?
        - I had 20 stickers and lost 1/4 of them. How many do I have?
        - There is 2/3 of a pie and I eat 1/4 of it. How much is left?
        - There are 24 children and 3/4 of them walk. How many don't walk?
        - A 10 m rope is made 1/5 shorter. How long is it now?
        - Jo has $30 and spends 2/3 of it. How much does she have now?
  share:
    slots: {first: number, second: count}
    problem: "{first} ÷ {second}"
    story: true
    things: unlike
    unit: first
    at_most: first
    replies: {any: "{answer} each."}
    wordings:
      all:
        - Share half a pizza between 3 people. How much does each get?
        - 1/2 a cake is shared among 4 children. What fraction of the cake does each child get?
        - I have 12 sweets to share equally between 3 friends. How many each?
        - 3 pizzas are split between 5 people. How much pizza per person?
        - A 2 m plank is cut into 8 equal pieces. How long is each piece?
        - I pour 3/4 litre of juice equally into 3 glasses. How much is in each glass?
        - $6 is divided among 4 people. What does each person get?
        - What do you get if you split 1/2 into 3 equal parts?
        - Cut 3/4 of a pie into 6 equal slices. What fraction of the pie is each slice?
        - I have 1/3 of a pan of brownies and share it with 2 people equally. How much does each get?
        - There is 1/4 of a cake left for 2 children to share. How much each?
        - 5 kg of flour is put equally into 10 bags. How much goes in each bag?
        - 1/2 m of ribbon is cut into 4 equal pieces. How long is each?
        - 2 cakes for 6 children. How much does each child get?
        - 15 stickers shared by 5 friends
        - 4 sandwiches are shared by 8 kids. How much does each kid get?
        - There are 3 apples for 5 people. What does each get?
      second first:
        - 4 friends share 3 cakes equally. How much does each get?
        - If 3 children split 1/2 a chocolate bar, what fraction does each one get?
        - There are 6 people and 2 pizzas. How much can each person have?
        - 3 kids share 1/2 a pizza. How much does each get?
        - Two friends share 3/4 of a pie equally. What fraction does each friend get?
        - 5 people want to share 1/3 of a cake. How much cake each?
        - 8 children share 2 bars of chocolate. How much does each child get?
        - Ten people share 4 oranges. How much orange does each person get?
        - 6 boys share 18 marbles. How many does each get?
        - 4 runners split a 1/2 mile relay equally. How far does each run?
        - 5 bags weigh 2 kg altogether. What does each bag weigh?
  fit:
    slots: {first: number, second: number}
    problem: "{first} ÷ {second}"
    story: true
    things: alike
    wordings:
      all:
        - If you take 6 and divide it by 1/2, what do you get?
        - What happens to 8 when you divide it by 1/4?
        - I have 3 m of ribbon and cut it into pieces 1/4 m long. How many pieces do I get?
        - A jug holds 2 litres. Each glass takes 1/3 of a litre. How many glasses can I fill?
        - There are 4 pizzas and each person eats 1/2 a pizza. How many people can be fed?
        - I cut 5 oranges into quarters, so each piece is 1/4. How many pieces are there?
        - I have 6 cups of flour and a batch needs 3/4 cup. How many batches can I make?
        - 20 children get into teams of 4. How many teams are there?
        - A 9 m rope is cut into 3/4 m lengths. How many lengths are there?
        - A plank 4 feet long is sawn into 1/2 foot pieces. How many pieces?
        - I have 5 kg of rice and put 1/4 kg in each bag. How many bags can I fill?
        - You have 3 cakes and each serving is 1/6 of a cake. How many servings?
        - There are 6 chocolate bars. Everyone gets 2/3 of a bar. How many people get some?
        - I have 3/4 litre of juice and each cup holds 1/8 litre. How many cups?
        - The track is 2 miles and a lap is 1/4 mile. How many laps is that?
        - A cook has 4 cups of flour. Each loaf uses 1/2 of a cup. How many loaves can she bake?
        - If a string is 3 m long, how many 1/4 m pieces can I cut?
        - From 6 kg of clay, how many 2/3 kg pots can you make?
        - I have 8 cups of dog food and use 2/3 cup a day. How many days will it last?
      second first:
        - How many 1/4 fit into 3 wholes?
        - How many 1/2 are there in 6?
        - How many times does 2/3 go into 4?
        - How many lots of 0.5 make 3?
        - How many 1/3 cup servings are in 2 cups?
        - How many 1/2 m pieces can I cut from a 5 m rope?
        - Each bow takes 1/4 m of ribbon. How many bows can you make from 3 m?
        - A snail moves 1/5 m every hour. How long will it take to go 2 m?
        - A scoop holds 3/4 kg. How many scoops are there in a 6 kg bag?
        - A serving is 1/2 cup. How many servings are in 4 cups?
        - Each shirt needs 3/4 yard of cloth. I have 6 yards. How many shirts can I make?
        - Each cat eats 1/3 of a tin. I have 4 tins. How many cats can I feed?
        - Each guest gets 1/4 of a pie. We have 3 pies. How many guests can we serve?
        - Every bracelet uses 1/2 m of thread. There is 7 m. How many bracelets can be made?
        - How many 1/4 litre glasses can you fill from a 2 litre bottle?
      second:
        - And divided by 5?
        - What if you divide by 1/2 instead?
      none:
        - What if you divide them instead?
        - Now divide them.
  add_what:
    slots: {first: number, second: number}
    problem: "{first} + ? = {second}"
    wordings:
      all:
        - What do I add to 1/4 to make 1?
        - 3 plus what equals 10?
        - What plus 5 makes 2?
        - What do you add to -4 to get 0?
        - What must be added to -3 to get 4?
        - I have 2/3. How much more do I need to make 1 whole?
  make_a_whole:
    slots: {first: part}
    problem: "{first} + ? = 1"
    wordings:
      - What do I add to 2/5 to make a whole?
      - I have 5/8. How much more do I need to get a whole?
  take_what:
    slots: {first: number, second: number}
    problem: "{first} − ? = {second}"
    wordings:
      all:
        - What do I take away from 1 to leave 1/4?
        - 5 minus what equals 8?
        - What can you subtract from 10 to get 3?
  take_from_what:
    slots: {first: number, second: number}
    problem: "? − {first} = {second}"
    wordings:
      all:
        - What minus 3 equals 5?
        - I think of a number, take away 4 and get -1. What was my number?
  times_what:
    slots: {first: number, second: number}
    problem: "{first} × ? = {second}"
    wordings:
      all:
        - 8 times what is 4?
        - What times 6 makes 3?
        - What do I multiply 10 by to get 5?
        - Is there a number you can times 12 by to make 9?
  divide_by_what:
    slots: {first: number, second: number}
    problem: "{first} ÷ ? = {second}"
    wordings:
      all:
        - 6 divided by what is 12?
        - What do I divide 4 by to get 8?
        - Is there a number you can divide 10 by to make 20?
  divide_what:
    slots: {first: number, second: number}
    problem: "? ÷ {first} = {second}"
    wordings:
      all:
        - What divided by 3 is 4?
        - I think of a number, divide it by 1/2 and get 10. What was my number?
  gap:
    slots: {it: sum, other: sum}
    says: How far apart are {it} and {other}?
    finds: {one: "{it}", two: "{other}"}
    problem: The difference between {one} and {two}
    replies: {any: "They're {answer} apart."}
    follows: [compare, is_it, race, same]
    wordings:
      none: [By how much?, By how many?, How much by?, And by how much did she win?, How big is the gap between them?, How far apart are they?, What's the difference between those two?, How much bigger is it?, By how many metres?, What's the difference in length?]
  order_with:
    extends: order
    slots: {degree: {type: degree, default: smaller}, numbers: {type: sum, many: true}, extra: sum}
    says: Put {numbers} and {extra} in order, {degree.end} first.
    problem: "Order from the {degree.end}: {numbers}, {extra}"
    story: false
    follows: [order]
    wordings:
      extra: [Where would 0.5 go?, And where does -4 fit in?, Where would you put 3/4 in that list?, Now add 7 to your list. Where does it go?, Where does 1/2 belong in that order?, Now put 0.25 in as well.]
unread:
  - Ann got 14 and Raj got 20. Who is right?
  - One pupil says 7 and another says 9. Which of them is correct?
  - I ate 1/4 and you ate 1/3. How much is left?
  - Tom eats 1/2 of a pizza and Jo eats 1/8 of it. What fraction of the pizza remains?
  - I have 20 sweets, eat 4 and share the rest between 2 friends. How many each?
  - I buy 3 pens at $2 each and pay with $10. What is my change?
  - 40 cards is 2/3 of my pack. How many cards are in my pack?
  - 3/4 of a number is 12. What is the number?
  - I spent 1/3 of my money and have $10 left. How much did I start with?
  - After getting 5 more I have 12. How many did I have before?
  - I walk 3 km in 1/2 an hour. How far do I walk in an hour?
  - What fraction of 20 is 5?
  - How many times bigger is 12 than 3?
  - What does 6 ÷ 1/3 mean?
  - What is 2 × 3/4 asking you to do?
  - Write a story for 4 ÷ 1/2.
  - Make up a word problem that goes with 3 × 1/4.
  - Is 8 × 1/2 hard?
  - Which is easier, 6 + 7 or 6 × 7?
  - What is the first step in 3/4 + 1/8?
  - How could you check 12 ÷ 4?
  - Which has more digits, 0.5 or 0.25?
  - Which has the bigger denominator, 1/3 or 1/5?
  - Which is faster, 3.5 mph or 3.25 mph?
  - One car goes at 60.5 km/h and another at 60.25 km/h. Which is slower?
  - In golf Ana scored -3 and Ben scored -5. Who won?
  - Is 7 a prime number?
  - Now add 3 to your answer.
  - Now double it.
