title: Scaling a ratio
subject: mathematics
age: 12
misconception: ratio-by-adding
beliefs:
  - id: ratio-by-multiplying
    label: A ratio is scaled by multiplying both parts by the same factor
    says: Both parts have to be the same number of batches.
    draws: "I draw a bar for each part, and stretch them both to the same number of batches. {answer}"
  - id: ratio-by-adding
    label: A ratio is scaled by adding the same amount to both parts
    draws: "I draw a bar for each part, and change both by the same number of boxes, so one sticks out just as far as before. {answer}"
  - id: scaling-is-doubling
    label: A ratio is scaled by doubling or halving, whatever the amounts
    draws: "I draw a bar for each part. For more I copy the whole picture once, and for less I fold it in half. {answer}"
  - id: build-up-then-add
    label: A ratio is scaled in whole batches, with any leftover added to both
    draws: "I draw a bar for each part and copy them as many whole times as fit. The odd boxes go on both bars. {answer}"
sound: ratio-by-multiplying
opening_working: The juice and the water were equal to start with. I did the same to both, so they're still equal.
understands: Try a recipe or a mix with a missing amount, a ratio such as 2:3 = 6:?, two mixes to compare, an amount to share, or a question about what keeps a ratio the same.
examples:
  - A recipe uses 2 cups of flour for 3 eggs. How many eggs go with 4 cups of flour?
  - Do 2:3 and 4:5 taste the same?
  - What does a ratio tell you?
transfer: A photo 4 cm by 6 cm is enlarged to 10 cm by 12 cm. Without calculating a scale factor, say how the faces in it will look, and why.
phrasebooks: [ratios]
openings:
  - {kind: mix, first: "{n=2..9}", second: "{n}", third: "{n*2}"}
probes:
  - {kind: mix, first: "{a=2|3|4}", second: "{5|7}", third: "{a*3}"}
  - {kind: mix, first: "{a=4|8}", second: "{6|10|14}", third: "{a*2.5}"}
  - {kind: same_ratio, a: "{a=2..4}", b: "{b=5..7}", c: "{a+1}", d: "{b+1}"}
checks:
  - {kind: proportion, first: "{a=4|6}", second: "{b=10|14|16}", third: "{c=a*3.5}", say: "A photo is {a} cm wide and {b} cm tall. It is enlarged to {c} cm wide. How many cm tall is it now?"}
  - {kind: proportion, first: "{a=4|6}", second: "{b=10|14|16}", third: "{c=a*2.5}", say: "A snail crawls steadily, and in {a} minutes goes {b} cm. How many cm does it go in {c} minutes?"}
  - {kind: proportion, first: "{a=4|6}", second: "{b=10|14|16}", third: "{c=a*2.5}", say: "At a stall, {a} stickers cost {b} coins. How many coins do {c} stickers cost?"}
  - {kind: proportion, first: "{a=4|6}", second: "{b=10|14|16}", third: "{c=a*3.5}", say: "A post {a} m tall casts a shadow {b} m long. How many metres long is the shadow of a {c} m tree beside it?"}
  - {kind: proportion, first: "{a=4|6}", second: "{b=10|14|16}", third: "{c=a*2.5}", say: "A small gear turns {b} times while a big one turns {a} times. How often does it turn while the big one turns {c} times?"}
  - {kind: proportion, first: "{a=4|6}", second: "{b=10|14|16}", third: "{c=a*3.5}", say: "On a map, {a} cm stands for {b} km. How many km does {c} cm stand for?"}
ideas:
  - ask: Does adding the same amount to both parts keep a ratio the same?
    phrasings:
      - If I add one cup of each, will it taste the same?
      - Can you add the same number to both sides of a ratio?
      - Will the paint be the same shade if I add the same amount of both colours?
      - Does adding the same to each ingredient change the taste?
      - What happens to the mix if you add 2 to both amounts?
      - Does the colour change if I put in an extra scoop of each?
      - If both amounts go up by the same number, is the ratio unchanged?
      - Is it OK to scale a recipe by adding the same amount to each ingredient?
      - Can you get an equivalent ratio by adding the same to both parts?
      - Is it OK to add to scale a ratio?
      - Why can't you just add the same to both?
      - A friend says you can add one to both numbers and keep the ratio. Do you agree?
      - If I put in one more cup of juice and one more cup of water, is it the same drink?
      - If I keep adding one of each, what happens to the flavour?
      - If I add 1 more cup of juice and 1 more cup of water, is it the same drink?
      - Why doesn't adding the same number work?
      - Does adding 5 to both keep the ratio?
      - If you add 3 to each part, is it equivalent?
      - Would 10 extra of each change it?
      - If I add a cup of juice and a cup of water, does the taste change?
      - What if I pour in an extra cup of water and an extra cup of juice?
      - What if you add 2 cups to each, is the taste the same?
      - Add 3 more cups of both. Does it still taste the same?
    stances:
      - {of: [ratio-by-adding], says: "It stays the same.", working: "They both went up equally, so the gap hasn't changed."}
      - {of: [build-up-then-add], says: "It stays the same if it's only a bit extra. For a lot more, you make whole batches.", working: "A bit that's too small for a batch just goes on both."}
      - {of: [scaling-is-doubling], says: "It comes out different, unless the parts were equal to start with.", working: "You'd need twice as much of each."}
      - {says: "It comes out different, unless the parts were equal to start with.", working: "One more is a big change to a small part, and a small change to a big one."}
  - ask: Does taking the same amount from both parts keep a ratio the same?
    phrasings:
      - If I subtract one from each side, is the ratio the same?
      - Will it taste the same if I take away 2 cups of both?
      - Can you take the same number away from both sides of a ratio?
      - If I use one cup less of each, does the flavour change?
      - Does subtracting keep two ratios equivalent?
      - What happens to the colour if I remove a tin of each paint?
      - If both numbers go down by the same amount, is it the same mix?
      - Is it OK to simplify a ratio by subtracting the same from each part?
      - If I take two off each of the two amounts, is it still equivalent?
      - Would taking a cup of each out change the taste?
    stances:
      - {of: [ratio-by-adding], says: "It stays the same.", working: "They both went down equally, so the gap hasn't changed."}
      - {of: [build-up-then-add], says: "It stays the same if it's only a bit.", working: "If it won't share out neatly, you take the bit off both."}
      - {says: "It comes out different, unless the parts were equal to start with.", working: "The smaller part would run out first."}
  - ask: Does doubling both parts keep a ratio the same?
    phrasings:
      - If you double the recipe, does it taste the same?
      - What happens if I halve both amounts?
      - Is it stronger if I use twice as much of everything?
      - If I multiply both parts by 2, is it the same ratio?
      - Does the colour change if you double both amounts of paint?
      - What happens to the ratio if you double both numbers?
      - Does doubling all the ingredients change the flavour?
      - Will half a batch taste different if I halve every ingredient?
      - If you pour two jugs of the same drink together, does it get stronger?
      - Do two batches taste the same as one batch?
      - If I double the juice and double the water, is it the same drink?
      - Does a double batch taste twice as strong?
      - If I make half the recipe, is the flavour weaker?
      - Does doubling always keep the ratio the same?
    stances:
      - {of: [ratio-by-adding], says: "The mix comes out different, unless the parts were equal to start with.", working: "The bigger part changes by more, so the gap is different."}
      - {says: "The mix stays just the same. Only the amount changes.", working: "It's the same mix, in a different size of jug."}
  - ask: Does multiplying both parts by the same number keep a ratio the same?
    phrasings:
      - If I triple everything, will it taste the same?
      - What happens if you times each part by 3?
      - Does the colour of the paint change if you triple both amounts?
      - Can you divide both sides of a ratio by the same number?
      - Why does multiplying both parts keep the taste the same?
      - If I make ten times as much of everything, is it stronger?
      - Does a triple batch taste like one batch?
      - Is the ratio unchanged when you multiply the two numbers by the same thing?
      - Does multiplying change a ratio?
      - Can you make three times as much and keep the flavour?
      - Would it taste the same if you tripled it?
      - What happens when you times both by the same number?
      - Can you scale something up by three, four, five or ten?
      - Does tripling keep the ratio?
      - Is it equivalent if you multiply both numbers by 4?
      - Would five times the recipe taste the same?
      - Would it still work if you tripled the recipe?
      - Could you triple it instead?
    stances:
      - {of: [ratio-by-adding], says: "It comes out different, unless the parts were equal to start with.", working: "The bigger part changes by more, so the gap is different."}
      - {of: [scaling-is-doubling], says: "It stays the same if the number is two. I wouldn't trust other numbers.", working: "Two is the one we always use."}
      - {says: "It stays the same.", working: "It's just more batches, or fewer, of the same mix."}
  - ask: How do you make more of a mix and keep it the same?
    phrasings:
      - How do you scale up a recipe?
      - How do you find an equivalent ratio?
      - Do you add or multiply to scale a ratio?
      - Why do you multiply instead of adding?
      - How do you keep the colour the same when you make more paint?
      - What do you do to make a bigger batch that tastes the same?
      - How do you find the missing number in a proportion?
      - How would you change a recipe for more people?
      - What is your rule for scaling a recipe up?
      - If I need more lemonade, how do I keep it tasting the same?
      - What operation keeps a ratio the same?
      - How do you make an equivalent ratio?
      - If I use more juice, what should I do with the water?
      - Is scaling about adding or timesing?
      - Did you add or multiply?
      - What's your rule for ratios?
      - If one amount gets bigger, how do you work out the other one?
      - Is it better to think about how many more, or how many times as many?
      - What do you do to both numbers to scale up?
      - How would you make 3 times as much?
      - How would you make 4, 5 or 10 times as much?
      - Why do you have to multiply?
      - Why multiply?
    stances:
      - {of: [ratio-by-adding], says: "You see how much one part went up by, and put that on the other.", working: "It's only fair if they both get the same."}
      - {of: [scaling-is-doubling], says: "You multiply both parts by the same number.", working: "You do two lots of everything."}
      - {of: [build-up-then-add], says: "You multiply both parts by the same number.", working: "You see how many whole batches fit, and then sort out the bit left over."}
      - {says: "You multiply both parts by the same number.", working: "You divide the new amount by the old one to find the number."}
  - ask: How can you tell whether two ratios are equivalent?
    phrasings:
      - What does it mean for two ratios to be equivalent?
      - How do you know if two mixes will taste the same?
      - What makes two ratios equal?
      - What stays the same when you scale a recipe?
      - What is a proportion?
      - What stays the same in equivalent ratios?
      - What has to stay the same for a mix to taste the same?
      - How would you check that two paints are the same shade?
      - When are two ratios in proportion?
      - What has to stay the same when you make more of a recipe?
      - What does equivalent mean?
      - What does in proportion mean?
      - What doesn't change when you make a bigger batch?
      - How would you know that one jug tastes the same as another without trying it?
      - How do you know it tastes the same?
      - What does proportional mean?
      - How would you check your new recipe tastes right?
      - What is the relationship between the two amounts?
      - How are the juice and the water related?
    stances:
      - {of: [ratio-by-adding], says: "The two numbers have to be just as far apart in each.", working: "If there's two more water than juice in both, they match."}
      - {of: [scaling-is-doubling], says: "You can multiply both parts of one by the same number to get the other.", working: "I check if one is two lots of the other."}
      - {of: [build-up-then-add], says: "You can multiply both parts of one by the same number to get the other.", working: "I count whole batches, and any bit over has to match on both sides."}
      - {says: "You can multiply both parts of one by the same number to get the other.", working: "Then there's the same amount of water for each cup of juice."}
  - ask: Does the difference between the parts decide the taste?
    phrasings:
      - If two ratios have the same difference, are they equivalent?
      - Does the gap between the numbers have to stay the same?
      - Is it the difference or the ratio that matters?
      - Does the difference between the two numbers matter?
      - Do two mixes taste the same if both have a difference of 1?
      - If two mixes have the same difference between the amounts, are they the same strength?
      - If there's always one more cup of water than juice, is the taste always the same?
      - What happens to the gap between the parts when you scale up?
      - Do equivalent ratios have the same difference?
      - Does the gap change when you double a recipe?
      - Is it the gap between the juice and the water that you taste?
      - Is it the difference that matters or how many times bigger?
    stances:
      - {of: [ratio-by-adding], says: "The difference is what counts. Same difference, same mix, so it has to stay the same.", working: "It's the extra bit that you can taste."}
      - {of: [build-up-then-add], says: "The difference grows when you make more batches. It only has to stay the same for a little bit extra.", working: "Two batches have twice the gap, but a leftover goes on both."}
      - {says: "Having the same difference does not make two mixes the same. The difference changes when you make more of one mix.", working: "Two batches have twice the gap, and they taste the same as one."}
  - ask: Can a recipe be scaled by a number that is not whole?
    phrasings:
      - What do you do if the numbers don't divide evenly?
      - Can you make one and a half batches?
      - Can the scale factor be a decimal like 1.5?
      - What if the new amount isn't a multiple of the old one?
      - Can you scale a recipe by 1.5, 2.5 or 3.5?
      - Could you make two and a half batches?
      - Does the scale factor have to be a whole number?
      - What do you do with the leftover when the batches don't fit exactly?
      - What if one number doesn't go into the other nicely?
      - Can you multiply a ratio by a fraction?
      - How do you deal with a remainder when scaling?
      - What if I want an amount in between one batch and two batches?
      - Could I multiply by one and a half, or two and a half?
      - Can you scale by 1.5 or 0.5?
      - Could you make half a batch?
    stances:
      - {of: [ratio-by-multiplying], says: "Any amount works. You multiply both parts by a decimal or a fraction.", working: "Half a batch more needs half as much again of each thing."}
      - {of: [scaling-is-doubling], says: "You just go for twice as much, or half as much.", working: "Those are the ones that keep it right."}
      - {says: "Any amount works. Whatever bit extra goes on one part goes on the other too.", working: "They both have to get the same bit."}
  - ask: Do you always double to scale up a recipe?
    phrasings:
      - Is doubling the only way to make an equivalent ratio?
      - Can you scale a ratio without doubling?
      - Does scaling up always mean doubling?
      - Is there another way to make more, other than doubling?
      - What if doubling gives you too much? Do you have to double?
      - Can you do anything besides doubling and halving?
      - Do you double every time, whatever the amounts?
      - Are doubling and halving the only ways to scale?
      - Is making a bigger batch the same as doubling?
      - What would you do if you can't just double it?
      - What would you do if the new amount wasn't double?
      - What if it isn't twice as much?
      - Is it always doubling?
      - Do you have to double?
    stances:
      - {of: [scaling-is-doubling], says: "Doubling is the way to make more, and halving is the way to make less.", working: "It worked on all the ones we did in class."}
      - {says: "You don't have to double. It depends how much you want.", working: "You look at how the amount you know has changed."}
  - ask: What happens if you change only one ingredient?
    phrasings:
      - If I add more water but no more juice, what happens to the taste?
      - Does it taste the same if I double only the juice?
      - What if you only add to one side of the ratio?
      - Does adding more water make it weaker?
      - If I double the juice but keep the water the same, what happens?
      - What happens to the colour if I add more white paint?
      - Can you change just one number in a ratio?
      - What if I forget to add the extra water?
      - Does using less water make it stronger?
      - If I multiply only one part by 2 or 3, is it the same ratio?
      - What happens if I add one more cup of juice and nothing else?
      - If I top it up with water, does it taste the same?
      - What if I put in more sugar?
      - Will it get stronger if I only put more juice in?
    stances:
      - {says: "Changing just one part changes the mix. More flavour or colour makes it stronger, and more water or white makes it weaker.", working: "You changed one and not the other."}
  - ask: How do you decide which mix is stronger?
    phrasings:
      - How can you tell which of two drinks is weaker?
      - How do you compare two ratios?
      - Is the mix with more juice always stronger?
      - How could you check which of two drinks is stronger without tasting them?
      - Does the jug with more syrup in it always taste stronger?
      - What makes one mix stronger than another?
      - Does more sugar mean it's sweeter?
      - Is the drink with less water always the stronger one?
      - How do you know which paint will be darker?
      - What do you look at to compare two recipes?
      - Is knowing the amount of juice enough to tell how strong it is?
      - If there's more juice in a jug, must it be stronger?
      - Does more juice mean stronger?
      - What decides how strong a drink is?
    stances:
      - {of: [ratio-by-adding], says: "It depends on both amounts. Scale one mix to have the same juice, then see which has less water.", working: "I count on until the juice matches, and count on the water too."}
      - {says: "It depends on both amounts. Scale one mix to have the same juice, then see which has less water.", working: "It's only a fair test when one thing matches."}
  - ask: What does a ratio tell you?
    phrasings:
      - What is a ratio?
      - What does the colon mean?
      - Give me an example of a ratio.
      - "What does \"for every\" mean?"
      - Explain ratio in your own words.
      - How do you read a ratio out loud?
      - What do the two numbers in a ratio stand for?
      - "What does \"parts\" mean in a recipe?"
      - How do you write a ratio?
      - How would you explain ratios to someone who's never seen one?
    stances:
      - {says: "A ratio compares two amounts, in parts. 2:3 is said “two to three”: 2 parts of the first thing go with 3 parts of the second.", working: "Like cups of juice to cups of water."}
  - ask: How do you simplify a ratio?
    phrasings:
      - What does it mean to simplify a ratio?
      - How do you make a smaller batch that tastes the same?
      - How do you scale a recipe down?
      - How do you put a ratio in its simplest form?
      - What would you do to make less of the drink?
      - How would you cut a recipe down for fewer people?
      - How do you reduce a ratio to lowest terms?
      - What do you do to the two numbers to make a ratio simpler?
      - How would you make a recipe smaller, for just one or two people?
      - How would you make half as much?
      - How do you scale down?
      - What if you wanted a smaller amount of the same drink?
      - Why do we simplify ratios?
      - Does simplifying change the ratio?
    stances:
      - {of: [ratio-by-adding], says: "You take the same amount off both parts, and it's still the same mix.", working: "It's only fair if they both lose the same."}
      - {of: [scaling-is-doubling], says: "You divide both parts by the same number, and it's still the same mix.", working: "You split them both in two."}
      - {says: "You divide both parts by the same number, and it's still the same mix.", working: "You look for a number that goes into both."}
  - ask: Is a ratio the same as a fraction?
    phrasings:
      - What is the difference between a ratio and a fraction?
      - Can you write a ratio as a fraction?
      - How are ratios and fractions related?
      - Are ratios just fractions?
      - Is a ratio part to part or part to whole, like a fraction?
      - Is the ratio 1:2 the same as the fraction 1/2?
      - Does the ratio 2:3 mean the fraction 2/3?
      - How do you turn a ratio into a fraction?
      - Are equivalent ratios like equivalent fractions?
      - Can a ratio be written as a percentage?
    stances:
      - {says: "They're alike, but a ratio usually compares one part with another, and a fraction or percentage compares a part with the whole. So 1:2 means 1/3 of it is the first thing.", working: "One red to two blue is three altogether."}
  - ask: Does the order of a ratio matter?
    phrasings:
      - Does it matter which number you write first in a ratio?
      - Can you swap the two numbers in a ratio?
      - Is juice to water the same as water to juice if I flip it?
      - What happens if you write a ratio the other way round?
      - If I switch the amounts of juice and water, is it the same drink?
      - Is 2 to 5 the same thing as 5 to 2, or does order matter?
      - How do you know which number goes first?
      - If I reverse the ratio, does it mean the same?
      - Does order matter?
      - Does it matter whether I say juice to water or water to juice?
      - Is red to blue the same as blue to red?
    stances:
      - {says: "The order matters. The first number goes with the first thing named, so swapping them makes a different mix, unless they're equal.", working: "Lots of juice and a bit of water isn't a bit of juice and lots of water."}
  - ask: What is a unit rate?
    phrasings:
      - What does per mean?
      - What is the unitary method?
      - Would it help to find the amount for one cup first?
      - What's the difference between a rate and a ratio?
      - What does a unit price tell you?
      - What does water per cup of juice mean?
      - Could you use a unit rate here?
      - Why is it useful to work out the cost of one?
    stances:
      - {says: "A unit rate is how much of one thing goes with just one of another, like the price of one apple. “Per” means for each one.", working: "It's on the little labels in the supermarket."}
  - ask: Does a glass taste the same as the jug it was poured from?
    phrasings:
      - If I pour half the jug into a glass, does the glass taste the same?
      - If I drink some, is what's left weaker?
      - Does one sip taste like the whole jug?
      - If I spill some of the mix, does the ratio change?
      - Does it change the taste to pour it into a bigger container?
      - If I pour it into two glasses, do they taste the same?
      - Is a spoonful of the paint the same colour as the whole pot?
      - Is a small serving weaker than a large one?
    stances:
      - {says: "Once it's stirred, it's the same all the way through, however much you pour out.", working: "Pouring doesn't unmix it."}
  - ask: Is a bigger batch always stronger?
    phrasings:
      - Is a bigger batch of paint automatically darker?
      - Does making more change the taste?
      - Can a small jug and a big jug taste the same?
      - Do bigger numbers mean a bigger ratio?
      - Does the size of the batch affect the flavour?
      - If you make less of it, is it weaker?
      - Can two different size batches be the same colour?
      - Does scaling a recipe up change how it tastes?
      - Does the total amount matter for how strong it is?
      - Does a huge vat taste stronger than a little cup made to the same recipe?
      - Will the bigger batch taste stronger?
      - Does it matter for the taste how much you make?
      - If there's more of it, is it stronger?
      - How many equivalent ratios can one ratio have?
    stances:
      - {says: "The size on its own doesn't decide it. You can make the same mix in as many sizes as you like, if you scale both parts properly.", working: "It's how the two parts go together that you notice."}
  - ask: What is special about a mix with equal parts?
    phrasings:
      - What does equal parts mean?
      - Is half and half the same as one to one?
      - Do you always need the same amount of juice as water?
      - What if the two amounts are equal?
      - Does a ratio have to have equal amounts?
      - What does it mean when both numbers are the same?
      - Do all mixes with equal parts taste the same?
      - Is there always as much water as juice?
      - Is 1 to 1 the only ratio that works?
      - Does it only work because the amounts are equal?
      - Was it easy because the two amounts were the same?
    stances:
      - {says: "Equal parts is 1:1, half and half, and it's the same mix at any size. Other ratios don't have to be equal.", working: "If they start equal, I keep them equal."}
  - ask: Where are ratios used in real life?
    phrasings:
      - When would you use a ratio outside school?
      - Why do we learn about ratios?
      - Give me a real-world example of scaling.
      - What jobs use ratios?
      - Have you used ratios at home?
      - What are ratios useful for?
      - Where else do you see proportions?
      - What's the point of ratios?
    stances:
      - {says: "You use ratios for cooking, mixing paint or squash, reading maps and resizing photos.", working: "It's whenever you want more or less of something without spoiling it."}
  - ask: Would your method work with any amounts?
    phrasings:
      - Would your method still work if the amounts weren't equal?
      - Will your rule work for every recipe?
      - Would that work with different numbers?
      - Does your way work for all ratios?
      - Is there a time when your strategy doesn't work?
      - Would it still work with bigger numbers?
      - Does it work when the two parts are unequal?
      - Does your method always work?
      - Would that work every time?
      - Can you use that trick for any ratio?
      - What if the numbers were different, would it still work?
      - Do you think your way would work if the juice and water were different amounts?
      - Would you do the same if the juice and water weren't equal?
      - What if the juice and the water weren't the same to start with?
    stances:
      - {says: "I think my way works whatever the amounts are. Give me some numbers and I'll show you.", working: "It hasn't gone wrong so far."}
  - ask: What is a scale factor?
    phrasings:
      - How do you find the scale factor?
      - What does scale factor mean?
      - How do you know what number to multiply by?
      - What is the multiplier in a recipe?
      - How do you work out how many batches you need?
      - How do you get the scale factor between two ratios?
      - Where does the scale factor come from?
      - Explain scale factor in your own words.
      - How would you work out what to times by?
      - How do you find the number to multiply by?
      - How do you know how many times bigger it is?
      - What do you multiply by?
    stances:
      - {of: [ratio-by-adding], says: "It's how much bigger the mix gets. You find it by taking the old amount away from the new one.", working: "That tells you what to put on the other part."}
      - {of: [scaling-is-doubling], says: "It's the number you multiply both parts by: 2 for more, or a half for less.", working: "Those are the ones we always use."}
      - {of: [build-up-then-add], says: "It's the number you multiply both parts by. You find it by seeing how many times the old amount goes into the new one.", working: "You count the whole times, and sort out the bit left over afterwards."}
      - {says: "It's the number you multiply both parts by. You find it by seeing how many times the old amount goes into the new one.", working: "It doesn't have to be a whole number."}
  - ask: If one part doubles, what must happen to the other?
    phrasings:
      - If I double the juice, what should I do to the water?
      - If you use twice as much flour, how much milk do you need?
      - When one amount is halved, what happens to the other?
      - If I double one ingredient, do I have to double the other?
      - I've doubled the red paint. What about the blue?
      - If I use half as much juice, what happens to the water?
      - If the first number doubles, must the second double too?
      - Twice the sugar means I need what for the lemons?
    stances:
      - {of: [ratio-by-adding], says: "The other part changes by the same number of cups, up or down.", working: "It's only fair if they both change by the same."}
      - {says: "You do the same to the other part: double it if you doubled, or halve it if you halved.", working: "Then it's just a different number of batches."}
  - ask: If one part triples, what must happen to the other?
    phrasings:
      - If the juice triples, what should happen to the water?
      - If you use three, four, five or ten times as much flour, how much milk do you need?
      - If I triple one ingredient, do I have to triple the other?
      - I've tripled the red paint. What about the blue?
      - With three times the juice, what happens to the water?
      - If the first number triples, must the second triple too?
      - If I quadruple the sugar, what should I do with the lemons?
      - If I triple the juice, what do I do with the water?
    stances:
      - {of: [ratio-by-adding], says: "The other part goes up by the same number of cups.", working: "It's only fair if they both get the same."}
      - {of: [scaling-is-doubling], says: "The other part doubles.", working: "It's a bigger batch, so you do two lots."}
      - {says: "The other part gets multiplied by the same number.", working: "It's that many batches of everything."}
  - ask: Do the units matter in a ratio?
    phrasings:
      - If I use cups or litres, does the ratio change?
      - Would it taste the same with spoons instead of cups?
      - Does a ratio have units?
      - Do both amounts have to be in the same units?
      - Does the size of the cup matter?
      - If I measure everything in buckets, is it the same mix?
      - What if I use a bigger cup for both? Is it still the same?
      - Can you mix different units in a ratio?
      - Is it the same mix in quarts, pints, ounces or gallons?
    stances:
      - {says: "Any size of measure works, cups or spoons or litres, so long as you use the same one for both parts.", working: "It's parts that you count, not what they're measured in."}
  - ask: How do you fix a mix that is too strong or too weak?
    phrasings:
      - My drink's too strong. How do I fix it?
      - How would you make it weaker?
      - What should I do if it tastes too watery?
      - How can you make the drink stronger?
      - How do you make the paint lighter or darker?
      - What could I do if I put in too much juice?
      - How do you dilute a mix?
      - The lemonade is too sweet. What would you add?
    stances:
      - {says: "To make it weaker or lighter, add only water or white. To make it stronger, add only the flavour or colour.", working: "You want it different this time, so you change just one part."}
  - ask: How do you enlarge a picture without changing its shape?
    phrasings:
      - What happens to a photo if you add 2 cm to the width and the height?
      - If I add the same to both sides of a picture, does it keep its shape?
      - How do you resize an image so it isn't stretched?
      - Do you add or multiply to enlarge a shape?
      - Will a photo look distorted if I double both sides?
      - How do you make a poster bigger but keep the proportions?
      - If you add 1, 3, 5 or 10 to each side of a rectangle, is it the same shape?
      - What do you do to the sides when you scale up a photo?
    stances:
      - {of: [ratio-by-adding], says: "To keep its shape, you add the same to the width and the height. Anything else stretches it, unless it's square.", working: "Both sides have to grow by the same."}
      - {of: [scaling-is-doubling], says: "To keep its shape, you multiply the width and the height by the same number. Adding the same to both stretches it, unless it's square.", working: "You do twice as wide and twice as tall."}
      - {of: [build-up-then-add], says: "To keep its shape, you multiply the width and the height by the same number. A little bit extra can just be added to both.", working: "If it's too small for a whole lot, it goes on both sides."}
      - {says: "To keep its shape, you multiply the width and the height by the same number. Adding the same to both stretches it, unless it's square.", working: "The same bit matters more to the short side."}
  - ask: How do the parts of a ratio relate to the total?
    phrasings:
      - How do you find the total number of parts?
      - Does a ratio tell you the total amount?
      - How do you share an amount in a ratio?
      - Can you tell how much there is altogether from the ratio?
      - How would you split money between two people in a ratio?
      - Is the second number in a ratio the total?
      - How do you get the whole amount from the two parts?
      - What does the total have to do with the ratio?
    stances:
      - {says: "Adding the parts gives the total for one batch. The ratio alone doesn't say how much there is, so you scale it until it makes the total you want.", working: "2 of juice and 3 of water is 5 cups of drink."}
  - ask: Do you have to do the same thing to both parts?
    phrasings:
      - Do you have to do the same thing to both numbers?
      - Why do you need to change both amounts?
      - Whatever you do to one side, must you do it to the other?
      - Do both parts have to change?
      - Can you multiply each part by different numbers?
      - Why must you do the same to each ingredient?
      - If one amount changes, does the other have to change too?
      - Is it important to treat the two parts the same?
      - If you change the juice, do you have to change the water too?
      - If I use more flour, do I also need more eggs?
    stances:
      - {of: [ratio-by-adding], says: "You have to do the same to both parts, or it's a different mix.", working: "If one gets some more cups, the other gets the same number more."}
      - {of: [scaling-is-doubling], says: "You have to do the same to both parts, or it's a different mix.", working: "If one is doubled, so is the other."}
      - {says: "You have to do the same to both parts, or it's a different mix.", working: "They both need to be the same number of batches."}
  - ask: Is doubling both parts the same as adding the same to both?
    phrasings:
      - Is doubling the same as adding?
      - Is multiplying both parts the same as adding to both?
      - What's the difference between adding to both and multiplying both?
      - Is doubling a recipe different from adding the same amount to each?
      - Are adding and multiplying the same thing when you scale?
      - Is doubling just like adding two to each?
      - Does adding to each part give the same as doubling each part?
      - Is multiplying by 2 the same as adding 2?
    stances:
      - {of: [ratio-by-adding], says: "They're different, unless the parts are equal. Adding the same to both is the one that keeps the mix.", working: "Doubling changes the gap between them."}
      - {says: "They're different, unless the parts are equal. Doubling both is the one that keeps the mix.", working: "Doubling puts more on the bigger part than on the smaller one."}
