title: Adding fractions
subject: mathematics
age: 10
misconception: add-tops-and-bottoms
beliefs:
  - id: add-same-size-pieces
    label: "Change tops and bottoms until the bottoms match, then add the tops"
  - id: add-tops-and-bottoms
    label: "Add the two tops together, then add the two bottoms together"
    says: "I went straight across, the tops and then the bottoms."
    draws: "I draw a bar for each fraction. I count the shaded bits for the top, and all the bits for the bottom. That shows {answer}."
  - id: keep-the-bigger-denominator
    label: "Add the two tops together, then keep whichever bottom is bigger"
    says: "I did the tops. It can only have one number underneath, so I went with the bigger one."
    draws: "I draw the bar that has more pieces, and shade one piece for each on top. That shows {answer}."
  - id: common-denominator-same-tops
    label: "Change only the bottoms until they match, then add the tops"
    says: "I found a number that both bottoms go into and wrote that underneath. The tops stay as they are."
    draws: "I cut a bar into a number that both bottoms go into, and shade one piece for each on top. That shows {answer}."
sound: add-same-size-pieces
opening_working: I added the whole numbers. There was only one fraction, so it stayed as it was.
understands: Try adding or subtracting your own fractions, a comparison, a short word problem, or a question about tops and bottoms.
examples:
  - What is 1/2 + 1/4?
  - What is 1/5 + 2/5?
  - Which is bigger, 1/2 or 1/3?
transfer: You walk 1/2 km and then 2/5 km, and a friend says that makes 3/7 km. Without calculating, say how you can tell that it does not.
phrasebooks: [fraction_ideas, fractions, distances]
kinds:
  renamed:
    title: Change a denominator
    slots: {it: {type: number, label: The fraction}, bottom: {type: count, label: New denominator}}
    says: Write {it} with a denominator of {bottom}.
    problem: Write {it} with denominator {bottom}
    wordings:
      - Rewrite 1/3 with a denominator of 6.
      - Change 3/4 so that it has 12 on the bottom.
      - What is 1/2 as a fraction out of 10?
  common_denominator:
    title: Find a common denominator
    slots: {first: {type: number, label: One fraction}, second: {type: number, label: The other}}
    says: What is a common denominator for {first} and {second}?
    problem: The lowest common denominator of {first} and {second}
    replies: {any: "Both bottoms go into {answer}."}
    wordings:
      all:
        - What is the common denominator of 1/4 and 1/6?
        - Find a common denominator for 1/2 and 2/3.
        - What's the LCD of 3/8 and 1/6?
        - What denominator would you use for 1/3 and 1/5?
      none:
        - What common denominator would you use for those?
unread:
  - How do you divide by a fraction?
  - Does multiplying always make a number bigger?
  - What do you get if you add the tops of 1/2 and 1/3?
openings: ["{1..4} {1/2|1/3|2/3|1/4|3/4|2/5} + {2..5}"]
probes:
  - "{1/2|1/4|2/5} + {1/3|2/3}"
  - "1/2 + 1/{4|6|8}"
  - "{1..2}/{d=5|7|9} + 2/{d}"
  - {kind: compare, it: "1/2 + 1/{5|7|9}", other: 1/2}
checks:
  - problem: "{a=1/2|1/4} + {b=1/5|2/5}"
    say: You walk {a} km to a shop, then {b} km more to a park. How many km do you walk in all?
  - problem: "{a=1/5|2/5} + {b=1/2|1/4}"
    say: A jug holds {a} of a litre of juice. You pour in {b} of a litre of water. How many litres are in it now?
  - problem: "{a=1/2|3/5} + {b=1/10|3/10}"
    say: A seedling grows {a} cm one day and {b} cm the next. How many cm does it grow in the two days?
  - problem: "{a=2/5|3/5} + {b=1/4}"
    say: A bag holds {a} kg of nuts and {b} kg of raisins. How many kg is that together?
  - problem: "{a=1/4|3/4} + {b=1/5|1/10}"
    say: You paint {a} of a fence before lunch and another {b} of the fence after. What fraction is painted?
  - problem: "{a=1/2} + {b=1/4|1/5|2/5}"
    say: You read for {a} of an hour, then draw for {b} of an hour. What fraction of an hour is that in all?
ideas:
  - ask: What do you do with the denominators when you add fractions?
    phrasings:
      - Do you add the denominators?
      - When you add two fractions, do you add the bottom numbers too?
      - What happens to the denominator when you add fractions?
      - Why don't we add the bottoms?
      - What do you do when you add fractions and the denominators are different?
      - What do you do first when the bottoms don't match?
      - What do you do if the denominators are different?
      - What if the bottom numbers are not the same?
      - Which denominator do you keep when you add?
      - How do you add fractions with unlike denominators?
      - Which denominator goes in the answer?
      - Does the bottom number change when you add?
      - Is it wrong to add the bottoms?
      - Why did you add the bottom numbers?
      - Why did you add the denominators?
      - Why did you keep the bigger denominator?
      - Why didn't you add the bottoms?
      - When you add fractions, what happens to the bottom number?
      - What happens to the denominator when you add?
      - What do you do with the bottom numbers?
      - What happens to the bottoms?
    stances:
      - {of: [add-tops-and-bottoms], says: "I add the bottoms up.", working: "It's an add, so everything gets added."}
      - {of: [keep-the-bigger-denominator], says: "I don't add the bottoms. If they're different, I go with the bigger one.", working: "The answer can only have one, and the bigger one has room for both."}
      - {of: [common-denominator-same-tops], says: "I don't add them. I make the bottoms match first, using a number they both go into.", working: "They have to match, so I rub them out and write the new one."}
      - {says: "I don't add them. I make the bottoms match first, using a number they both go into.", working: "Then I can cut both into pieces of that size, and count how many each one makes."}
  - ask: How do you add two fractions?
    phrasings:
      - How do you add fractions?
      - What is your rule for adding fractions?
      - Do you add the tops and add the bottoms?
      - Can you just add the numerators and the denominators?
      - Explain the steps you take to add fractions.
      - What is the first thing you do when you add two fractions?
      - Do you add fractions straight across?
      - What do you need to do before you can add fractions?
      - Is it okay to add straight across?
      - Is it OK to just add the tops and add the bottoms?
      - What is your method for adding fractions?
      - What is the rule for adding fractions?
      - How do you add three or more fractions?
    stances:
      - {of: [add-tops-and-bottoms], says: "I go straight across, top row and then bottom row.", working: "It's an add, so everything gets added."}
      - {of: [keep-the-bigger-denominator], says: "I add the tops, and copy down one of the bottoms.", working: "If they're different, the bigger one has room for both."}
      - {of: [common-denominator-same-tops], says: "I get the bottoms to match, and then I add just the tops.", working: "I rub out the bottoms and write a number they both go into. The rest stays."}
      - {says: "I get the bottoms to match, and then I add just the tops.", working: "I cut both into pieces of one size, and count how many each one makes."}
  - ask: Do you need a common denominator to add fractions?
    phrasings:
      - Why do we need a common denominator?
      - Do the bottoms have to be the same before you add?
      - Can you add two fractions with different denominators?
      - Do the pieces need to be the same size to add them?
      - Does it matter if the denominators are different?
      - Do the bottom numbers need to match?
      - What is the point of a common denominator?
      - Can you add halves and thirds?
      - Do the denominators have to be the same?
      - What has to be true about the denominators before you can add?
      - Can you add thirds to fifths?
      - What is the purpose of making the denominators match?
    stances:
      - {of: [add-tops-and-bottoms, keep-the-bigger-denominator], says: "I can add them just as they are. The bottoms don't have to match.", working: "I always get an answer without changing anything first."}
      - {of: [common-denominator-same-tops], says: "The bottoms have to match before I add, so the pieces are the same size.", working: "That's what we were told, so I rub them out and write matching ones."}
      - {says: "The bottoms have to match before I add, so the pieces are the same size.", working: "You can't count halves and thirds together. They're different sizes."}
  - ask: How do you add fractions that have the same denominator?
    phrasings:
      - What do you do if the bottoms are already the same?
      - When two fractions have the same denominator, what happens to it when you add?
      - Does the denominator stay the same when you add like fractions?
      - Why do you keep the denominator the same?
      - When the denominators already match, what happens to the denominator in the answer?
      - How do you add like fractions?
      - If the bottoms are equal, do you add them?
      - What is your rule when both fractions have the same bottom?
      - What if the denominators are the same?
      - What if the bottoms already match?
    stances:
      - {of: [add-tops-and-bottoms], says: "When the bottoms match, I add the tops and the bottom doubles.", working: "There are two of them, and it says add."}
      - {says: "When the bottoms match, I add the tops and the bottom stays.", working: "Fifths and more fifths are still fifths."}
  - ask: When you change a denominator to add, what happens to the numerator?
    phrasings:
      - Do you change the tops when you find a common denominator?
      - If you change the bottom, do you have to change the top too?
      - After making the denominators match, what do you do to the numerators?
      - Does the numerator change when you convert a fraction?
      - If you double the bottom, what do you do to the top?
      - What happens to the top when you rewrite a fraction with a new bottom?
      - Do you multiply the numerator too when you multiply the denominator?
      - Can you change the denominator and leave the numerator alone?
      - If you multiply the denominator by 2, 3 or 4, what about the numerator?
      - Once you have a common denominator, what do you do to the top numbers?
      - When you find a common denominator, what happens to the tops?
      - When you make the bottoms match, what happens to the tops?
    stances:
      - {of: [add-same-size-pieces], says: "The top gets timesed by the same thing as the bottom.", working: "If the pieces are half as big, you need twice as many."}
      - {of: [common-denominator-same-tops], says: "The top stays as it was.", working: "It's only the bottoms that have to match."}
      - {says: "I don't change either fraction first, so the tops go in as they are.", working: "I just add what's written."}
  - ask: Is the sum of two fractions always bigger than each of them?
    phrasings:
      - Does adding fractions always make a bigger number?
      - Can you add two fractions and get less than you started with?
      - Should the answer be bigger or smaller than the fractions you added?
      - When you add, does the answer get bigger?
      - Can the sum of two fractions be smaller than 1 of them?
      - Does the total have to be more than each fraction?
      - Could adding a fraction ever make it smaller?
      - Will the sum be larger than the fraction you started with?
      - Does adding always give you more?
    stances:
      - {of: [add-same-size-pieces], says: "The total is always more than either one.", working: "You've still got the first bit, and some more as well."}
      - {says: "Adding ought to make more, but my fraction answers don't always look it.", working: "I trust the steps more than how it looks."}
  - ask: What do you do with the numerators when you add fractions?
    phrasings:
      - Do you add the top numbers?
      - What happens to the numerators when you add?
      - Do you always add the numerators?
      - What do you do with the tops when adding?
      - Why do we add the numerators?
      - Can you add the tops straight away?
      - Do the numerators just get added together?
      - Are the top numbers added as they are?
    stances:
      - {of: [add-same-size-pieces], says: "I add the tops, but sometimes I have to change them first.", working: "If I cut the pieces smaller, there are more of them."}
      - {says: "I add the tops just as they are.", working: "They say how many there are, so they go together."}
  - ask: How do you subtract one fraction from another?
    phrasings:
      - How do you subtract fractions?
      - Do you subtract the denominators?
      - What do you do with the bottoms when you take away two fractions?
      - What is your rule for taking away fractions?
      - Is subtracting fractions like adding them?
      - Do you need a common denominator to subtract?
      - What are the steps for subtracting two fractions?
      - What happens to the denominator when you subtract?
    stances:
      - {of: [add-tops-and-bottoms], says: "I go straight across, top row and then bottom row.", working: "It's like adding, only you take away."}
      - {of: [keep-the-bigger-denominator], says: "I take away the tops, and copy down one of the bottoms.", working: "If they're different, I go with the bigger one."}
      - {of: [common-denominator-same-tops], says: "I get the bottoms to match, and then I take away just the tops.", working: "I rub out the bottoms and write a number they both go into. The rest stays."}
      - {says: "I get the bottoms to match, and then I take away just the tops.", working: "I cut both into pieces of one size, and count how many each one makes."}
  - ask: What is a common denominator?
    phrasings:
      - How do you find a common denominator?
      - What does lowest common denominator mean?
      - What does common denominator mean?
      - What is the least common multiple?
      - How do you choose a common denominator?
      - Do you know what a common denominator is?
      - What is the LCD?
      - How would you work out the lowest common denominator?
    stances:
      - {says: "It's a number that both bottoms go into. You count up in each until they meet.", working: "We did a worksheet on finding them."}
  - ask: What do the top and the bottom of a fraction tell you?
    phrasings:
      - What is a fraction?
      - What does the denominator mean?
      - What does the numerator represent?
      - What does the bottom number tell you?
      - What do you know about fractions?
      - What is the numerator?
      - What does the top number show?
      - Which number is the denominator?
      - What does the denominator count?
      - What does the 2, 3, 4, 5 or 8 on the bottom mean in 1/2, 1/3, 2/3, 1/4, 3/4, 2/5 or 3/8?
      - What does the 4 mean in 3/4?
      - In 2/3, what does the 3 on the bottom tell you?
    stances:
      - {says: "A fraction is equal parts of a whole. The bottom says how many parts there are, and the top says how many you've got.", working: "We folded paper strips to learn it."}
  - ask: How do you add a whole number and a fraction?
    phrasings:
      - What happens when you add a whole number to a mixed number?
      - How would you add a fraction to a whole number?
      - Can you add a whole number to a fraction?
      - What do you do with the whole number when you add it to a fraction?
      - Does the whole number get added to the top of the fraction?
      - What is a whole number plus a fraction?
      - Do you need a common denominator to add a whole number and a fraction?
      - Does the fraction change when you add a whole number?
    stances:
      - {of: [add-tops-and-bottoms], says: "If there's a whole in front of the fraction, it goes with that. If not, I put it over one and go straight across.", working: "It needs a bottom, so that everything gets added."}
      - {says: "The wholes go with the wholes, and the fraction sits next to them.", working: "Two pizzas and half a pizza is two and a half pizzas."}
  - ask: Can two fractions below one whole add up to more than a whole?
    phrasings:
      - Can the sum of two fractions be greater than 1?
      - Can two fractions make more than a whole?
      - Is the total of two proper fractions ever over 1?
      - Could you add two fractions and get more than 1?
      - Can a sum of fractions go over a whole?
      - Is it possible for fractions to add to something bigger than 1?
      - Can adding fractions give an answer larger than a whole?
      - Do two fractions ever total more than one whole?
    stances:
      - {of: [add-tops-and-bottoms], says: "They always come out under a whole.", working: "The bottoms add up to more than the tops, every time."}
      - {says: "They can go over a whole.", working: "Three quarters and three quarters is six quarters."}
  - ask: Does the order matter when you add fractions?
    phrasings:
      - Does swapping the order of two fractions change their sum?
      - Does it matter which fraction you write first when adding?
      - Is adding fractions commutative?
      - Can you add them the other way round?
      - If you switch the two fractions, is the total the same?
      - Does it matter which fraction comes first?
      - Can you add fractions in any order?
      - Would the answer change if you reversed them?
    stances:
      - {says: "It comes out the same either way round.", working: "They all get put together anyway."}
  - ask: How do you add mixed numbers?
    phrasings:
      - How would you add two mixed numbers?
      - What do you do with the wholes when you add mixed numbers?
      - Do you add the whole numbers first in mixed numbers?
      - Do you convert mixed numbers before adding?
      - What are the steps for adding mixed numbers?
      - Can you add mixed numbers?
      - Is adding mixed numbers any different?
      - What is your method for the sum of mixed numbers?
    stances:
      - {says: "I add the wholes, and then I add the two fractions my usual way.", working: "The wholes and the fractions are separate jobs."}
  - ask: Do you have to simplify your answer?
    phrasings:
      - Do you simplify after adding?
      - Should the answer be in its simplest form?
      - Do you always put the sum in lowest terms?
      - When do you need to simplify?
      - Do you reduce the fraction at the end?
      - Does simplifying change your answer?
      - Is it wrong if you don't simplify the total?
      - Do you simplify before or after you add?
    stances:
      - {says: "I do it at the end if I spot it. It's the same amount either way.", working: "2/4 and 1/2 line up on the fraction wall."}
  - ask: How could you check a fraction sum?
    phrasings:
      - How could you check it?
      - How would you know if your total is reasonable?
      - How would you estimate a sum of fractions?
      - Do you estimate before you add?
      - Can you use subtraction to check?
      - Could you use a half as a benchmark?
      - How can you tell if a fraction answer makes sense?
      - Is there a way to check your adding?
      - Is there a quick way to check your total?
    stances:
      - {says: "I could think whether each one is near nothing, a half or a whole. Mostly I just go over my steps again.", working: "If the steps are right, I trust the answer."}
  - ask: When would you add fractions in real life?
    phrasings:
      - Give me a real-life example of adding fractions.
      - Can you make up a story for adding fractions?
      - Where do people add fractions outside school?
      - Why is adding fractions useful?
      - Write a word problem about adding fractions.
      - Would you ever need to add fractions at home?
      - Think of an everyday situation where you add fractions.
      - When do you use fractions in the real world?
    stances:
      - {says: "In baking, when you put in half a cup of milk and a quarter of a cup of water, and want to know how much that is.", working: "We did a worksheet about pancakes."}
  - ask: Is adding fractions like multiplying them?
    phrasings:
      - Do you add fractions the same way as you multiply fractions?
      - What is the difference between adding and multiplying fractions?
      - Is the rule for adding the same as for multiplying?
      - Why is adding fractions different from multiplying?
      - Multiplying goes straight across, so does adding too?
      - How does adding fractions compare with multiplication?
      - Do adding and timesing fractions work alike?
      - Can you use the multiplication rule when you add?
    stances:
      - {of: [add-tops-and-bottoms], says: "They work the same way. You go straight across for both.", working: "Only the sign is different."}
      - {says: "They're different. Timesing goes straight across, and adding doesn't.", working: "In adding, you don't add the bottoms."}
  - ask: Do the wholes have to be the same size to add fractions?
    phrasings:
      - Does the size of the whole matter?
      - Do the fractions have to be of the same whole?
      - Can you add half a small pizza and half a big pizza?
      - What if the wholes are different sizes?
      - Why must the wholes be the same?
      - Can you add fractions of different sized cakes?
      - Is half always the same amount, whatever the size of the whole?
      - What do the wholes have to be like?
    stances:
      - {says: "The wholes have to be the same size. Half a big pizza isn't the same as half a little one.", working: "We talked about that with pizzas."}
  - ask: Is adding fractions like adding whole numbers?
    phrasings:
      - Do you add fractions the same way as whole numbers?
      - How is adding fractions different from adding whole numbers?
      - Can you treat the top and bottom like ordinary numbers when you add?
      - Is a fraction one number or two separate numbers?
      - Do fractions add like normal numbers?
      - Is adding fractions the same as adding regular numbers?
      - Why is adding fractions different to whole numbers?
      - Do you add the top and bottom as separate numbers?
    stances:
      - {of: [add-tops-and-bottoms], says: "It's just two ordinary adds, one on top and one underneath.", working: "It's an add, so everything gets added."}
      - {says: "The tops get added like ordinary numbers, but the bottoms don't.", working: "The bottom is more like a name for the pieces."}
  - ask: Can you multiply the denominators to get a common one?
    phrasings:
      - Do you multiply the bottoms together?
      - Does timesing the denominators always give a common denominator?
      - Does it have to be the lowest common denominator?
      - Can you use any common denominator?
      - Is the product of the denominators always the smallest one?
      - Do you need the least common multiple?
      - Could you just multiply the two bottom numbers?
      - Does it matter if it isn't the least common denominator?
    stances:
      - {says: "Timesing the bottoms always gives a number they both go into, but it isn't always the littlest one.", working: "For 4 and 6 it gives 24, and 12 works too."}
  - ask: What happens when you add a fraction to itself?
    phrasings:
      - What do you get if you add the same fraction twice?
      - Is adding a fraction to itself the same as doubling?
      - Does a fraction get bigger when you add it to itself?
      - What is the sum of two identical fractions?
      - How do you double a fraction?
      - What happens to the bottom when you add a fraction to itself?
      - If you add two equal fractions, what do you get?
      - Does adding a fraction to itself change it?
    stances:
      - {of: [add-tops-and-bottoms], says: "The top and the bottom both double, so 1/3 + 1/3 is 2/6.", working: "It's an add, so everything gets added."}
      - {says: "The top doubles and the bottom stays, so 1/3 + 1/3 is 2/3.", working: "Thirds and more thirds are still thirds."}
