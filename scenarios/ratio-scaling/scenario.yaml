title: Scaling a ratio
subject: mathematics
age: 12
misconception: ratio-by-adding
beliefs:
  - {id: ratio-by-multiplying, label: A ratio is scaled by multiplying both parts by the same factor}
  - {id: ratio-by-adding, label: A ratio is scaled by adding the same amount to both parts}
  - {id: scaling-is-doubling, label: "A ratio is scaled by doubling or halving, whatever the amounts"}
  - {id: build-up-then-add, label: "A ratio is scaled in whole batches, with any leftover added to both"}
sound: ratio-by-multiplying
opening_working: The juice and the water were equal to start with. I did the same to both, so they're still equal.
understands: Try a recipe or a mix with a missing amount, a ratio such as 2:3 = 6:?, two mixes to compare, or a question about what keeps a ratio the same.
examples:
  - A recipe uses 2 cups of flour for 3 eggs. How many eggs go with 4 cups of flour?
  - Do 2:3 and 4:5 taste the same?
  - What does a ratio tell you?
transfer: A photo 4 cm by 6 cm is enlarged to 10 cm by 12 cm. Without calculating a scale factor, say how the faces in it will look, and why.
ideas:
  - ask: Does adding the same amount to both parts keep a ratio the same?
    needs: ['\badd|plus|extra|increase|more (\w+ )?of (each|both)|go(es)? up|put in', 'both|each|same (amount|number|thing)|equal amount|to scale|equivalent ratio']
    unless: 'fraction|numerator|denominator|multipl|times\b|doubl|subtract|only|just'
    phrasings: ["If I add one cup of each, will it taste the same?", Can you add the same number to both sides of a ratio?, Will the paint be the same shade if I add the same amount of both colours?, Does adding the same to each ingredient change the taste?, What happens to the mix if you add 2 to both amounts?, Does the colour change if I put in an extra scoop of each?, "If you add 3, 4, 5 or 10 to each part, is the ratio equivalent?", "If both amounts go up by the same number, is the ratio unchanged?", "Will it taste the same if I put in 1, 2 or 3 more cups of each?", "Is it OK to scale a recipe by adding the same amount to each ingredient?", "Can you get an equivalent ratio by adding the same to both parts?", "Is it OK to add to scale a ratio?"]
    stances:
      - {of: [ratio-by-adding], says: "It stays the same.", working: "They both went up equally, so the gap hasn't changed."}
      - {of: [build-up-then-add], says: "It stays the same if it's only a bit extra. For a lot more, you make whole batches.", working: "A bit that's too small for a batch just goes on both."}
      - {of: [scaling-is-doubling], says: "It comes out different, unless the parts were equal to start with.", working: "You'd need twice as much of each."}
      - {says: "It comes out different, unless the parts were equal to start with.", working: "One more is a big change to a small part, and a small change to a big one."}
  - ask: Does taking the same amount from both parts keep a ratio the same?
    needs: ['subtract|tak\w+ (\w+ ){0,3}(away|off|from)|remov|minus', 'both|each|same']
    unless: 'fraction|numerator|denominator|divid|halv'
    phrasings: ["If I subtract one from each side, is the ratio the same?", Will it taste the same if I take away 2 cups of both?]
    stances:
      - {of: [ratio-by-adding], says: "It stays the same.", working: "They both went down equally, so the gap hasn't changed."}
      - {of: [build-up-then-add], says: "It stays the same if it's only a bit.", working: "If it won't share out neatly, you take the bit off both."}
      - {says: "It comes out different, unless the parts were equal to start with.", working: "The smaller part would run out first."}
  - ask: Does doubling both parts keep a ratio the same?
    needs: ['doubl|twice|halv|by 2\b', 'both|each|everything|all |recipe|ingredients|ratio']
    unless: 'fraction|numerator|denominator|only|just|always|\badd|tripl|but not|how do'
    phrasings: ["If you double the recipe, does it taste the same?", What happens if I halve both amounts?, Is it stronger if I use twice as much of everything?, "If I multiply both parts by 2, is it the same ratio?", Does the colour change if you double both amounts of paint?, What happens to the ratio if you double both numbers?, Does doubling all the ingredients change the flavour?]
    stances:
      - {of: [ratio-by-adding], says: "It comes out different, unless the parts were equal to start with.", working: "The bigger part changes by more, so the gap is different."}
      - {says: "It stays the same.", working: "It's the same mix, in a different size of jug."}
  - ask: Does multiplying both parts by the same number keep a ratio the same?
    needs: ['multipl|times\b|tripl|divid', 'both|each|everything|all |same number|recipe']
    unless: 'fraction|numerator|denominator|\badd|only|just|by 2\b|doubl'
    phrasings: ["If I triple everything, will it taste the same?", What happens if you times each part by 3?, Does the colour of the paint change if you triple both amounts?, Can you divide both sides of a ratio by the same number?, "Is it equivalent if you multiply both numbers by 4, 5 or 10?"]
    stances:
      - {of: [ratio-by-adding], says: "It comes out different, unless the parts were equal to start with.", working: "The bigger part changes by more, so the gap is different."}
      - {of: [scaling-is-doubling], says: "It stays the same if the number is two. I wouldn't trust other numbers.", working: "Two is the one we always use."}
      - {says: "It stays the same.", working: "It's just more batches, or fewer, of the same mix."}
  - ask: How do you make more of a mix and keep it the same?
    needs: ['\bhow\b|what (do|would|should|must|is your|operation)|method|rule|strategy|\bor\b|operation|instead of|rather than', 'scal|bigger|larger|more|equivalent|missing|keep|stay|same taste|taste the same|(add|multipl)\w* (or|instead|rather)|multiply by|do (with|to) the']
    unless: 'fraction|numerator|denominator|(tell|know|check) (if|whether|that|when)|stronger|weaker|simplif|how (many|much)|mean|smaller|compare|down|twice|doubl'
    phrasings: [How do you scale up a recipe?, How do you find an equivalent ratio?, Do you add or multiply to scale a ratio?, Why do you multiply instead of adding?, How do you keep the colour the same when you make more paint?, What do you do to make a bigger batch that tastes the same?, How do you find the missing number in a proportion?, How would you change a recipe for more people?, "What is your rule for scaling a recipe up?", "If I need more lemonade, how do I keep it tasting the same?", "What operation keeps a ratio the same?", "How do you make an equivalent ratio?", "How do you know what to multiply by?", "If I use more juice, what should I do with the water?"]
    stances:
      - {of: [ratio-by-adding], says: "You see how much one part went up by, and put that on the other.", working: "It's only fair if they both get the same."}
      - {of: [scaling-is-doubling], says: "You multiply both parts by the same number.", working: "You do two lots of everything."}
      - {of: [build-up-then-add], says: "You multiply both parts by the same number.", working: "You see how many whole batches fit, and then sort out the bit left over."}
      - {says: "You multiply both parts by the same number.", working: "You divide the new amount by the old one to find the number."}
  - ask: How can you tell whether two ratios are equivalent?
    needs: ['tell|know|check|mean|decide|what (makes|are|is|stays|has to|must)|when (are|do)', 'equivalent|same|equal|proportion']
    unless: 'fraction|differen|gap|stronger'
    phrasings: [What does it mean for two ratios to be equivalent?, How do you know if two mixes will taste the same?, What makes two ratios equal?, What stays the same when you scale a recipe?, What is a proportion?, "What stays the same in equivalent ratios?", "What has to stay the same for a mix to taste the same?", "How would you check that two paints are the same shade?", "When are two ratios in proportion?"]
    stances:
      - {of: [ratio-by-adding], says: "The two numbers have to be just as far apart in each.", working: "If there's two more water than juice in both, they match."}
      - {of: [scaling-is-doubling], says: "You can multiply both parts of one by the same number to get the other.", working: "I check if one is two lots of the other."}
      - {of: [build-up-then-add], says: "You can multiply both parts of one by the same number to get the other.", working: "I count whole batches, and any bit over has to match on both sides."}
      - {says: "You can multiply both parts of one by the same number to get the other.", working: "Then there's the same amount of water for each cup of juice."}
  - ask: Does the difference between the parts decide the taste?
    needs: ['difference|gap|far apart', 'ratio|mix|taste|part|amount|recipe|numbers']
    unless: 'fraction|between an? ratio'
    phrasings: ["If two ratios have the same difference, are they equivalent?", Does the gap between the numbers have to stay the same?, Is it the difference or the ratio that matters?, "Does the difference between the two numbers matter?", "Do two mixes taste the same if both have a difference of 1?"]
    stances:
      - {of: [ratio-by-adding], says: "The difference is what counts. Keep that and it's the same mix.", working: "It's the extra bit that you can taste."}
      - {says: "The difference can change and it's still the same mix.", working: "Two batches have twice the gap, and they taste the same as one."}
  - ask: Can a recipe be scaled by a number that is not whole?
    needs: ['whole number|not whole|decimal|fraction|evenly|exactly|multiple|\d_1/2|\d\.5|left ?over|remainder|doesn.t (go|fit|divide)', 'scal|recipe|batch|ratio|multipl|amount|numbers?']
    unless: 'same as|differen|written|write|like a fraction|ratio a fraction'
    phrasings: [What do you do if the numbers don't divide evenly?, Can you make one and a half batches?, Can the scale factor be a decimal like 1.5?, What if the new amount isn't a multiple of the old one?, "Can you scale a recipe by 1.5, 2.5 or 3.5?", "Could you make two and a half batches?", "Does the scale factor have to be a whole number?"]
    stances:
      - {of: [ratio-by-multiplying], says: "Any amount works. You multiply both parts by a decimal or a fraction.", working: "Half a batch more needs half as much again of each thing."}
      - {of: [scaling-is-doubling], says: "You just go for twice as much, or half as much.", working: "Those are the ones that keep it right."}
      - {says: "Any amount works. Whatever bit extra goes on one part goes on the other too.", working: "They both have to get the same bit."}
  - ask: Do you always double to scale up a recipe?
    needs: ['doubl', 'always|only|every time|have to|other (way|than)|without']
    unless: '(only|just) (doubl\w+ )?the|but not'
    phrasings: [Is doubling the only way to make an equivalent ratio?, Can you scale a ratio without doubling?]
    stances:
      - {of: [scaling-is-doubling], says: "That's the way to make more.", working: "It worked on all the ones we did in class."}
      - {says: "You don't have to double. It depends how much you want.", working: "You look at how the amount you know has changed."}
  - ask: What happens if you change only one ingredient?
    needs: ['only|just|but not|without|(more|extra|less) (water|juice|sugar|syrup|squash)|add water', 'water|juice|ingredient|part|side|sugar|syrup|squash']
    unless: 'both|each|always|which|and (more )?(water|juice)|mix with|whole'
    phrasings: ["If I add more water but no more juice, what happens to the taste?", Does it taste the same if I double only the juice?, What if you only add to one side of the ratio?, Does adding more water make it weaker?]
    stances:
      - {says: "The mix changes. More flavouring makes it stronger, and more water makes it weaker.", working: "You changed one and not the other."}
  - ask: How do you decide which mix is stronger?
    needs: ['strong|weak|concentrat|compar|sweeter', 'how (do|can|would)|always|what makes']
    phrasings: [How can you tell which of two drinks is weaker?, How do you compare two ratios?, Is the mix with more juice always stronger?]
    stances:
      - {of: [ratio-by-adding], says: "It depends on both amounts. Scale one mix to have the same juice, then see which has less water.", working: "I count on until the juice matches, and count on the water too."}
      - {says: "It depends on both amounts. Scale one mix to have the same juice, then see which has less water.", working: "It's only a fair test when one thing matches."}
  - ask: What does a ratio tell you?
    needs: ['ratio|colon|\d:\d', 'what (is|does|are)|what''s|mean|explain|example|describe|define|tell|order|swap|revers|way round|flip']
    unless: 'equivalent|same (as|ratio)|scal|simpl|fraction|happen|missing|of \w+ to|stay|[×÷+]|\d.*\d.*\d'
    phrasings: [What is a ratio?, What does the colon mean?, Give me an example of a ratio., What does 2:3 mean?, What does a ratio like 1:4 or 3:5 mean?, "Does the order matter in a ratio?", "Can you swap the two numbers in a ratio?"]
    stances:
      - {says: "It compares two amounts: how much of the first thing goes with how much of the second. So the order matters.", working: "Like cups of juice to cups of water."}
  - ask: How do you simplify a ratio?
    needs: ['simpl|reduce|lowest terms|smaller|scale down|fewer people', 'how|what']
    phrasings: [What does it mean to simplify a ratio?, How do you make a smaller batch that tastes the same?, How do you scale a recipe down?]
    stances:
      - {of: [ratio-by-adding], says: "You take the same amount off both parts.", working: "It's only fair if they both lose the same."}
      - {of: [scaling-is-doubling], says: "You divide both parts by the same number.", working: "You split them both in two."}
      - {says: "You divide both parts by the same number.", working: "You look for a number that goes into both."}
  - ask: Is a ratio the same as a fraction?
    needs: ['ratio', 'fraction']
    unless: 'scal|multipl|batch'
    phrasings: [What is the difference between a ratio and a fraction?, Can you write a ratio as a fraction?]
    stances:
      - {says: "They're alike, but a ratio usually compares one part with another, and a fraction compares a part with the whole.", working: "One red to two blue means a third of them are red."}
