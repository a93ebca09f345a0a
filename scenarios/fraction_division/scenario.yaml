title: Dividing by a fraction
subject: mathematics
age: 11
misconception: dividing-makes-smaller
beliefs:
  - id: dividing-counts-what-fits
    label: Dividing finds how many times the second number fits in the first
  - id: dividing-makes-smaller
    label: Dividing always gives an answer smaller than the starting number
    says: "It's a divide, so it has to go down. I split it up and kept that part."
    draws: "I draw the amount, cut it up, and shade just the part that I keep. That shows {answer}."
  - id: flip-the-first-number
    label: Dividing by a fraction means flipping the first number and multiplying
    says: "There's a flip in these. I turned the front one over, and then I timesed."
    draws: "I can't picture it. I draw a curly arrow turning the front number over, then a times sign. That shows {answer}."
  - id: divide-bigger-by-smaller
    label: Dividing always puts the smaller number into the bigger one
    says: "The big one won't go into the little one, so I turned them round."
    draws: "I draw a bar for the bigger number, and mark off the littler one along it. That shows {answer}."
sound: dividing-counts-what-fits
opening_working: I shared out the wholes first, then cut what was left into halves and shared those.
understands: Try a division with your own numbers, a comparison, a short word problem, or a question about what dividing does.
examples:
  - Is 6 ÷ 1/2 more or less than 6?
  - Is 1/2 ÷ 4 more or less than 1?
  - What is 20 ÷ 5?
transfer: Three metres of ribbon is cut into quarter-metre pieces. A quarter of a metre is shared among three people. Without calculating, say which answer is above 3 and which is below 1, and why.
phrasebooks: [fraction_ideas, fractions]
kinds:
  effect:
    title: What dividing by a number does
    slots: {by: {type: number, label: Dividing by}}
    says: What does dividing by {by} do to a number?
    problem: Compare 12 ÷ {by}, 12
    claims: {">": Bigger, "<": Smaller, "=": The same}
    replies: {">": Say it's twelve. It gets bigger., "<": Say it's twelve. It gets smaller., "=": Say it's twelve. It stays the same.}
    wordings:
      all:
        - What does dividing by 1/2 do to a number?
        - What happens when you divide by 1/3?
        - If I divide a number by 2/3, does it get bigger or smaller?
        - Does dividing by 0.5 make a number smaller?
        - Will the answer go up or down when you divide something by 1/4?
        - Does dividing by 3 always make things smaller?
        - What happens to a number if you divide it by 1?
        - When you divide a whole number by 3/4, is the answer more or less than the number?
  two_divisions:
    slots: {by: number, other: number}
    says: Is 12 ÷ {by} the same as 12 ÷ {other}?
    problem: 12 ÷ {by}
    against: 12 ÷ {other}
    claims: {same: "Yes", different: "No"}
    replies: {same: "Say it's twelve. They come out the same.", different: "Say it's twelve. They come out different."}
    wordings:
      all:
        - Is dividing by 1/2 the same as dividing by 2?
        - Is there a difference between dividing by 3 and dividing by 1/3?
        - Do you get the same if you divide by 1/4 or divide by 4?
unread:
  - How do you add fractions?
  - How do you multiply two fractions?
  - Does multiplying always make a number bigger?
openings:
  - "{4|7|10|13} 1/2 ÷ 3"
  - "{7|12|17|22} 1/2 ÷ 5"
probes:
  - "{6|8|12} ÷ 1/{2..4}"
  - "1/{2..3} ÷ {4..6}"
  - "1/{4|6|8} ÷ 1/2"
  - {kind: compare, it: "{n=6|8|12} ÷ 1/{2..4}", other: "{n}"}
checks:
  - problem: "{n=3|6|9} ÷ {f=1/2|1/4|3/4}"
    say: A ribbon is {n} m long. It is cut into pieces that are each {f} m long. How many pieces are there?
  - problem: "{n=2|4|6} ÷ {f=1/4|1/5|2/5}"
    say: A jug holds {n} litres of juice. Each glass takes {f} of a litre. How many glasses does it fill?
  - problem: "{n=3|6|12} ÷ {f=1/2|3/4}"
    say: A trail is {n} km long. It is split into stages of {f} km. How many stages are there?
  - problem: "{n=4|6|8} ÷ {f=1/2|2/5}"
    say: A baker has {n} kg of dough. Each loaf takes {f} kg. How many loaves does it make?
  - problem: "{n=2|3} ÷ {p=4|5|8}"
    say: "{p} friends share {n} pizzas equally. How much of a pizza does each get?"
  - problem: "{n=2..4} ÷ {p=5|8}"
    say: "{n} litres of paint are poured equally into {p} pots. How many litres are in each pot?"
  - problem: "{n=2|3} ÷ {p=4|5}"
    say: A {n} m plank is sawn into {p} equal lengths. How many metres long is each?
ideas:
  - ask: Does dividing always make a number smaller?
    phrasings:
      - Can dividing ever make a number bigger?
      - When you divide, is the answer always less than what you started with?
      - Is the quotient always smaller than the dividend?
      - What happens to the size of a number when you divide it?
      - Could you divide two numbers and end up with more than you started with?
      - Does division make things bigger or smaller?
      - Give me an example of a division where the answer gets bigger.
      - What does dividing do to a number?
      - When you share something out, do you always end up with less?
      - Can the answer to a division be bigger than the number you started with?
    stances:
      - {of: [dividing-makes-smaller], says: "It goes down when you divide.", working: "You're sharing it out, so nobody can get more than there was."}
      - {of: [flip-the-first-number], says: "It depends on the numbers. It can get smaller or bigger.", working: "12 ÷ 3 goes down. But I did 1/4 ÷ 1/2 once and got 2, because the 1/4 turns into 4."}
      - {says: "It depends on the numbers. It can get smaller or bigger.", working: "12 ÷ 3 goes down. But there are 12 halves in 6, so 6 ÷ 1/2 goes up."}
  - ask: What happens to a whole number when you divide it by a fraction below 1?
    phrasings:
      - What happens when you divide by a fraction?
      - Does dividing by a fraction make the answer bigger or smaller?
      - Can dividing by a fraction make a number bigger?
      - If you divide by a number less than 1, is the answer bigger or smaller?
      - What happens when you divide by a number between 0 and 1?
      - Why does dividing by a unit fraction give a larger answer?
      - When the divisor is less than one, what happens to the quotient?
      - If you divide 4, 5, 6, 8, 10 or 12 by a fraction, will the answer be more or less?
      - What happens if you divide by something less than 1?
      - If you divide a number by a number smaller than 1, what happens?
    stances:
      - {of: [dividing-makes-smaller], says: "It gets smaller.", working: "It's still a share, whatever you share by."}
      - {of: [flip-the-first-number], says: "It gets smaller.", working: "The whole number turns into one over something, so you end up with a tiny fraction."}
      - {says: "It gets bigger.", working: "The pieces are little, so lots of them fit."}
  - ask: What happens to a whole number when you divide it by a decimal below 1?
    phrasings:
      - Does dividing by a decimal make the answer bigger or smaller?
      - What happens when you divide by a decimal less than 1?
      - Can dividing by a decimal make a number bigger?
      - Does dividing by a decimal always make it smaller?
      - What does dividing by a decimal do to a number?
      - Is the quotient larger or smaller when you divide by a decimal?
      - If I divide by a decimal, will it go up or down?
      - Do you get more when you divide by a decimal?
    stances:
      - {of: [dividing-makes-smaller], says: "It gets smaller.", working: "It's still a share, whatever you share by."}
      - {says: "It gets bigger.", working: "The pieces are little, so lots of them fit."}
  - ask: What happens to a number when you divide it by a number above 1?
    phrasings:
      - What happens when you divide by a whole number?
      - Does dividing by a number bigger than 1 make it smaller?
      - What does dividing by a whole number do to a number?
      - Is the answer smaller when you divide by a whole number?
      - Can dividing by a whole number make it bigger?
      - What happens when the divisor is greater than 1?
      - If you divide by a number over 1, do you get less?
      - Does dividing by a whole number always decrease it?
    stances:
      - {says: "When I divide a big number by 2 or 3 or 4, it gets smaller.", working: "It's shared out, so each part is less than the whole lot."}
  - ask: What happens when you divide a proper fraction by a whole number?
    phrasings:
      - If you divide a fraction by a whole number, does it get bigger or smaller?
      - How do you divide a fraction by a whole number?
      - Can you divide a fraction by a whole number?
      - What does it mean to divide a fraction by a whole number?
      - What happens when you share a fraction between people?
      - Is a fraction divided by a whole number less than you started with?
      - What is your method for dividing a unit fraction by a whole number?
      - Does splitting a fraction among some people make smaller pieces?
    stances:
      - {of: [divide-bigger-by-smaller], says: "Say it's a half divided by four. It gets bigger.", working: "The whole number won't go into the fraction, so I count how many of the fraction go into it."}
      - {says: "Say it's a half divided by four. It gets smaller.", working: "You're cutting a piece into even littler pieces."}
  - ask: Can you divide a smaller number by a bigger one?
    phrasings:
      - Does the bigger number always have to go first in a division?
      - Do you always divide the larger number by the smaller number?
      - What happens if the divisor is bigger than the dividend?
      - Is it possible to divide a small number by a big number?
      - When you divide, does the first number have to be bigger than the second?
      - Can the answer to a division be less than 1?
      - Can you share a small number between a bigger number of people?
      - Does the smaller number always go into the bigger number?
    stances:
      - {of: [divide-bigger-by-smaller], says: "A big one won't go into a little one, so I turn them round. Then it always goes at least once.", working: "You can't get any eights out of 2, but you can get twos out of 8."}
      - {says: "Either one can come first. A little number shared by a big one gives less than a whole.", working: "Two cakes between eight people is a quarter each."}
  - ask: Does the order of the numbers matter when you divide?
    phrasings:
      - Can you swap the two numbers in a division and get the same answer?
      - Is division commutative?
      - Does it matter which way round you divide?
      - Does it matter which number comes first in a division?
      - If you reverse a division, does the answer change?
      - Is it the same if you divide them the other way round?
      - Can you switch the dividend and the divisor?
      - Does order matter in division?
      - Does it matter which number goes in front of the division sign?
    stances:
      - {of: [divide-bigger-by-smaller], says: "I get the same answer whichever way it's written.", working: "I just look for which one will go into the other."}
      - {says: "You get a different answer if you swap them.", working: "Eight cakes for two people isn't the same as two cakes for eight people."}
  - ask: Which number do you flip when you divide by a fraction?
    phrasings:
      - Do you flip the first fraction or the second one?
      - What does keep, change, flip mean?
      - Why do we invert and multiply?
      - Which fraction do you turn upside down?
      - Do you use the reciprocal when you divide fractions?
      - Do you flip anything when you divide?
      - Why do you flip the fraction?
      - Why do you multiply when you divide by a fraction?
    stances:
      - {of: [flip-the-first-number], says: "I turn the front one over, and then I times. That's the trick for these.", working: "I remember there's a flip, and you start at the beginning."}
      - {of: [dividing-makes-smaller], says: "I've seen people flip, but I don't. I just share it out.", working: "When I tried flipping, the answer came out too big to be a share."}
      - {says: "Flipping the one you divide by and timesing works, because it counts how many fit.", working: "Every whole has four quarters in it, so for quarters you times by four."}
  - ask: How do you divide a whole number by a fraction?
    phrasings:
      - How do you divide fractions?
      - What is your method for dividing by a fraction?
      - What rule do you use to divide two fractions?
      - Explain the steps for dividing by a fraction.
      - How do you divide one fraction by another?
      - What do you do when you have to divide by a fraction?
      - What is your strategy for a whole number divided by a fraction?
      - How would you teach a friend to divide by a fraction?
    stances:
      - {of: [dividing-makes-smaller], says: "For a half, I cut the number in half. Other fractions go the same way.", working: "It says divide and it says half, so you halve it."}
      - {of: [flip-the-first-number], says: "I turn the front one over, and then I times.", working: "I remember there's a flip, and you start at the beginning."}
      - {says: "For a half, I count how many halves there are in it. Other fractions go the same way.", working: "It's like seeing how many twos there are in ten."}
  - ask: What does it mean to divide by a fraction?
    phrasings:
      - What does dividing by a half mean?
      - What does it mean to divide by 1/3 or by 1/4?
      - Explain in your own words what dividing by a fraction is asking.
      - What does dividing by a fraction mean to you?
      - What are you really doing when you divide by a fraction?
      - What question is a division by a fraction asking?
      - What is the meaning of a number divided by a fraction?
      - What does divided by a quarter mean?
      - What does 2 ÷ 1/2, 3 ÷ 1/2, 4 ÷ 1/2, 6 ÷ 1/2 or 8 ÷ 1/2 mean?
    stances:
      - {of: [dividing-makes-smaller], says: "Dividing by a half is like cutting it in half, and so on.", working: "Dividing is cutting up and keeping one share."}
      - {of: [flip-the-first-number], says: "I can't picture it. I just do the trick.", working: "You turn the front one over and times."}
      - {says: "Dividing by a half is like asking how many halves are in it, and so on.", working: "It's like seeing how many twos there are in ten."}
  - ask: What does dividing mean?
    phrasings:
      - What is division?
      - Explain division in your own words.
      - What do you think of when you see a division sign?
      - Tell me what you know about dividing.
      - Is division the same as sharing?
      - What does the division sign mean?
      - How would you describe dividing to a younger child?
      - Is dividing about sharing or grouping?
    stances:
      - {says: "It's sharing out, or making equal groups. Twelve sweets for three people is four each.", working: "That's how we learned it, with counters."}
  - ask: How are multiplying and dividing connected?
    phrasings:
      - Is division the opposite of multiplication?
      - How could you check a division?
      - What is the difference between multiplying and dividing?
      - How could you check it?
      - Can you use multiplication to check a division?
      - What is the inverse of dividing?
      - How do you undo a division?
      - How would you know if a quotient is reasonable?
      - How would you check your answer when you divide by a fraction?
      - Is division the opposite of times?
      - Could you check that by multiplying?
      - Can you times back to check it?
    stances:
      - {says: "They undo each other. 12 ÷ 3 is 4, and I can check it because 4 × 3 is 12.", working: "We did fact families with them."}
  - ask: What happens to the answer as the number you divide by gets smaller?
    phrasings:
      - What happens as the divisor gets bigger?
      - What happens if you divide by smaller and smaller numbers?
      - What happens to the quotient when the divisor decreases?
      - If the number you divide by gets bigger, what happens to the answer?
      - As the divisor shrinks, does the answer grow?
      - What pattern do you see as the divisor gets smaller?
      - What if you keep dividing by smaller and smaller fractions?
      - Does the answer change if you make the divisor larger?
    stances:
      - {of: [dividing-makes-smaller], says: "12 ÷ 4, 12 ÷ 2, 12 ÷ 1 go up. After that, with a half and a quarter, they go back down.", working: "You can't get more than the 12 you started with."}
      - {of: [flip-the-first-number], says: "12 ÷ 4, 12 ÷ 2, 12 ÷ 1 go up. After that, with a half and a quarter, they go back down.", working: "Once there's a fraction, the 12 turns into 1/12."}
      - {says: "12 ÷ 4, 12 ÷ 2, 12 ÷ 1 go up. After that, with a half and a quarter, they keep going up.", working: "The littler the pieces, the more of them fit."}
  - ask: What is a fraction?
    phrasings:
      - What does the denominator tell you?
      - What is the numerator?
      - What do you know about fractions?
      - What does the bottom number mean?
      - What does the top number of a fraction show?
      - Can you describe a fraction in your own words?
      - What are the numerator and denominator?
      - Tell me what a fraction is.
      - What does the 2, 3, 4, 5 or 8 on the bottom mean in 1/2, 1/3, 2/3, 1/4, 3/4, 2/5 or 3/8?
      - What does the 4 mean in 3/4?
      - In 2/3, what does the 3 on the bottom tell you?
    stances:
      - {says: "It's equal parts of a whole. The bottom says how many parts there are, and the top says how many you've got.", working: "We folded paper strips to learn it."}
  - ask: Can you divide by zero?
    phrasings:
      - What happens if you divide by 0?
      - Why can't you divide by 0?
      - What is a number divided by 0?
      - Is dividing by 0 allowed?
      - What is 0 divided by something?
      - Can you divide 0 by a fraction?
      - Can you share something between nobody?
      - What do you get when you divide 0 by a number?
    stances:
      - {says: "You can't divide by zero. Zero divided by something else is just zero.", working: "If there's nothing there, nobody gets any."}
  - ask: What happens when you divide a number by itself?
    phrasings:
      - What do you get when you divide a fraction by itself?
      - What is any number divided by itself?
      - If you divide a fraction by the same fraction, what do you get?
      - Is a number divided by itself always 1?
      - How many times does a fraction go into itself?
      - What if both numbers are the same when you divide?
      - Does dividing something by itself give 1 or 0?
      - What happens if the two fractions are equal and you divide?
    stances:
      - {of: [dividing-makes-smaller], says: "With whole numbers you get one. A half divided by a half is a quarter, though.", working: "It's a share, so it has to come out under a half."}
      - {of: [flip-the-first-number], says: "You get one, even with a half divided by a half.", working: "The front half turns into 2, and 2 times a half is one."}
      - {says: "You get one, even with a half divided by a half.", working: "It fits into itself exactly once."}
  - ask: What are the parts of a division called?
    phrasings:
      - What is the divisor?
      - What is a quotient?
      - What does dividend mean?
      - Which number is the divisor?
      - What do we call the answer to a division?
      - What is the difference between the dividend and the divisor?
      - Do you know the word quotient?
      - What do you call the number you divide by?
    stances:
      - {says: "In 12 ÷ 3, the 12 is the dividend, the 3 is the divisor, and the answer, 4, is the quotient.", working: "They're on our word wall."}
  - ask: What does a remainder mean?
    phrasings:
      - What is a remainder?
      - What do you do with the remainder?
      - What if there is some left over when you divide?
      - Can you write a remainder as a fraction?
      - Can there be a remainder when you divide fractions?
      - What happens if it doesn't go in exactly?
      - What do you do with the leftover part?
      - What if a number doesn't divide evenly?
      - What do you do if there is a bit left over?
    stances:
      - {says: "It's the bit left over. You can cut that up and share it too, so 7 ÷ 2 is 3 and a half.", working: "The last one gets cut in two."}
  - ask: When would you divide by a fraction in real life?
    phrasings:
      - Give me a real-life example of dividing by a fraction.
      - Can you make up a story for dividing by a fraction?
      - Where do people divide fractions outside school?
      - Why is dividing fractions useful?
      - Write a word problem about dividing by a fraction.
      - Would you ever need to divide by a half at home?
      - Think of an everyday situation where you divide by a fraction.
      - When do you use division in the real world?
    stances:
      - {of: [dividing-makes-smaller], says: "For dividing by a half, you've got six cakes and you give half of them away.", working: "Dividing is cutting up and keeping one share."}
      - {of: [flip-the-first-number], says: "I can't think of one with a fraction. I just do the trick.", working: "You turn the front one over and times."}
      - {says: "For dividing by a half, you've got six cakes and you see how many half cakes you can hand out.", working: "You count how many fit."}
  - ask: Do you need a common denominator to divide fractions?
    phrasings:
      - Do the denominators have to be the same to divide?
      - Do you need the same denominator for dividing?
      - Must the bottoms match before you divide?
      - Can you divide fractions with different denominators?
      - Do you find a common denominator first?
      - Why don't we need a common denominator for division?
      - Do the bottom numbers need to match?
      - Does it matter if the denominators are different?
    stances:
      - {says: "The bottoms don't have to match for dividing. That's for adding and taking away.", working: "I just use the fractions as they're written."}
  - ask: Is a fraction a kind of division?
    phrasings:
      - What does the line in a fraction mean?
      - Is a fraction just a division?
      - Does the fraction bar mean divide?
      - How are fractions and division related?
      - Can you write a division as a fraction?
      - Is a fraction the same as a division?
      - What links division and fractions?
      - Is a fraction a way of writing division?
    stances:
      - {of: [divide-bigger-by-smaller], says: "I've heard the line means divide, but 3/4 can't be 3 ÷ 4.", working: "Four won't go into three, so I'd do threes into four, and that's over one."}
      - {says: "The line means divide, so 3/4 is 3 ÷ 4.", working: "Three cakes for four people is three quarters each."}
  - ask: How do you divide with mixed numbers?
    phrasings:
      - How do you divide mixed numbers?
      - What do you do first when you divide by a mixed number?
      - Do you convert mixed numbers before dividing?
      - Can you divide by a mixed number?
      - What are the steps for dividing a mixed number by a fraction?
      - Do you change a mixed number to an improper fraction to divide?
      - What is your method for dividing mixed numbers?
      - Is dividing mixed numbers any different?
    stances:
      - {says: "I can turn it into a top-heavy fraction first, and then do it like any other fraction.", working: "One and a half is three halves."}
  - ask: Is dividing by a fraction the same as multiplying by something?
    phrasings:
      - Dividing by a half, a third or a quarter is the same as multiplying by what?
      - Is dividing by a fraction the same as multiplying by it?
      - Can you turn a division into a multiplication?
      - Could you multiply instead of dividing by a fraction?
      - Is dividing by a unit fraction like timesing?
      - Dividing by a fifth or a tenth is like multiplying by which number?
      - Is dividing by a fraction equivalent to multiplying by its denominator?
      - Is dividing fractions the same as multiplying them?
    stances:
      - {of: [dividing-makes-smaller], says: "Dividing by a fraction comes out the same as timesing by that same fraction.", working: "Either way you split it up and keep a part."}
      - {of: [flip-the-first-number], says: "It turns into timesing by that same fraction, once the front number is turned over.", working: "I remember there's a flip, and you start at the beginning."}
      - {says: "It's like timesing by the fraction upside down: by 2 for a half, by 3 for a third, by 4 for a quarter.", working: "Every whole has four quarters in it."}
  - ask: What happens when you divide a number by a fraction above 1?
    phrasings:
      - Does dividing by an improper fraction make it bigger or smaller?
      - What happens when you divide by a mixed number?
      - What if you divide by a fraction greater than 1?
      - Is the answer smaller when you divide by a top-heavy fraction?
      - What does dividing by a mixed number do to a number?
      - Do you get less when you divide by a fraction bigger than a whole?
      - Will the quotient be larger if you divide by an improper fraction?
      - Does dividing by a fraction larger than 1 make a number smaller?
    stances:
      - {of: [flip-the-first-number], says: "Say it's twelve. It gets smaller.", working: "The twelve turns into a twelfth, so you end up with a tiny fraction."}
      - {says: "Say it's twelve. It gets smaller.", working: "Each piece is more than a whole, so fewer than twelve fit."}
