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
    needs: ['\badd|plus|extra|increase|more (\w+ )?of (each|both)|go(es)? up|put in|another|1 more|top up|tip|more of (each|both)|on(to)? both', 'both|each|same (amount|number|thing)|equal amount|to scale|equivalent ratio|(juice|sugar|flour|red|blue) and .*(water|milk|yellow|blue|white)|just add|why (not|can.t \w+|don.t \w+) add|adding|just add|2 (numbers|amounts|parts)|everything|every ingredient']
    unless: 'fraction|numerator|denominator|multipl|timesing|times\b|doubl|subtract|(only|just) (add\w* )?(to )?(1 (side|part|ingredient)|the|more|water)|photo|picture|shape'
    phrasings: ["If I add one cup of each, will it taste the same?", "Can you add the same number to both sides of a ratio?", "Will the paint be the same shade if I add the same amount of both colours?", "Does adding the same to each ingredient change the taste?", "What happens to the mix if you add 2 to both amounts?", "Does the colour change if I put in an extra scoop of each?", "If you add 3, 4, 5 or 10 to each part, is the ratio equivalent?", "If both amounts go up by the same number, is the ratio unchanged?", "Will it taste the same if I put in 1, 2 or 3 more cups of each?", "Is it OK to scale a recipe by adding the same amount to each ingredient?", "Can you get an equivalent ratio by adding the same to both parts?", "Is it OK to add to scale a ratio?", "Why can't you just add the same to both?", "A friend says you can add one to both numbers and keep the ratio. Do you agree?", "If I put in one more cup of juice and one more cup of water, is it the same drink?", "If I keep adding one of each, what happens to the flavour?", "Does a ratio stay equal when you increase the two numbers by the same amount?", "Would an extra spoon of both make it stronger or weaker?", "Is adding two to each of the two parts allowed?", "Why doesn't adding the same number work?", "Does adding work?", "Can't I just add the same to each?", "Is it fair to add the same to both?", "One more of each: same taste or different?", "What's wrong with adding the same amount to each part?", "If I add a bit more of everything, equally, does it change?"]
    stances:
      - {of: [ratio-by-adding], says: "It stays the same.", working: "They both went up equally, so the gap hasn't changed."}
      - {of: [build-up-then-add], says: "It stays the same if it's only a bit extra. For a lot more, you make whole batches.", working: "A bit that's too small for a batch just goes on both."}
      - {of: [scaling-is-doubling], says: "It comes out different, unless the parts were equal to start with.", working: "You'd need twice as much of each."}
      - {says: "It comes out different, unless the parts were equal to start with.", working: "One more is a big change to a small part, and a small change to a big one."}
  - ask: Does taking the same amount from both parts keep a ratio the same?
    needs: ['subtract|tak\w+ (\w+ ){0,3}(away|off|from)|remov|minus|(less|fewer) (\w+ )?of (each|both)|go(es)? down', 'both|each|same']
    unless: 'fraction|numerator|denominator|divid|halv'
    phrasings: ["If I subtract one from each side, is the ratio the same?", "Will it taste the same if I take away 2 cups of both?", "Can you take the same number away from both sides of a ratio?", "If I use one cup less of each, does the flavour change?", "Does subtracting keep two ratios equivalent?", "What happens to the colour if I remove a tin of each paint?", "Can I make a smaller batch by taking 1, 2 or 3 off both amounts?", "If both numbers go down by the same amount, is it the same mix?", "Is it OK to simplify a ratio by subtracting the same from each part?", "If I take two off each of the two amounts, is it still equivalent?"]
    stances:
      - {of: [ratio-by-adding], says: "It stays the same.", working: "They both went down equally, so the gap hasn't changed."}
      - {of: [build-up-then-add], says: "It stays the same if it's only a bit.", working: "If it won't share out neatly, you take the bit off both."}
      - {says: "It comes out different, unless the parts were equal to start with.", working: "The smaller part would run out first."}
  - ask: Does doubling both parts keep a ratio the same?
    needs: ['doubl|twice|halv|by 2\b|(2|two) (batches|jugs|lots|identical)|1/2 (of )?(a|the) (batch|recipe)', 'both|each|everything|all |recipe|ingredients|ratio|every|batch|together|combin|the 2 (amounts|parts|numbers)|juice and|mix|\bit\b|taste|flavou?r']
    unless: 'fraction|numerator|denominator|\bonly\b|just (doubl|the)|always (doubl|have)|\badd|tripl|but not|how do|photo|picture|should|what (must|do you do|happens to the (water|other|juice|milk))|but (keep|leave)|gap|difference'
    phrasings: ["If you double the recipe, does it taste the same?", "What happens if I halve both amounts?", "Is it stronger if I use twice as much of everything?", "If I multiply both parts by 2, is it the same ratio?", "Does the colour change if you double both amounts of paint?", "What happens to the ratio if you double both numbers?", "Does doubling all the ingredients change the flavour?", "Will half a batch taste different if I halve every ingredient?", "If you pour two jugs of the same drink together, does it get stronger?", "Do two batches taste the same as one batch?", "If I double the juice and double the water, is it the same drink?", "Does a double batch taste twice as strong?", "If I make half the recipe, is the flavour weaker?", "Does doubling always keep the ratio the same?", "If I combine two identical mixes, does the taste change?", "If you double it, does it taste the same?", "Does doubling change the flavour?", "Would halving both work?", "Does doubling work for any recipe?", "If I make twice as much of everything, will it be twice as sweet?"]
    stances:
      - {of: [ratio-by-adding], says: "The mix comes out different, unless the parts were equal to start with.", working: "The bigger part changes by more, so the gap is different."}
      - {says: "The mix stays just the same. Only the amount changes.", working: "It's the same mix, in a different size of jug."}
  - ask: Does multiplying both parts by the same number keep a ratio the same?
    needs: ['multipl|times\b|tripl|divid', 'both|each|everything|all |same number|recipe|every|batch|ratio|as much|flavou?r|taste']
    unless: 'fraction|numerator|denominator|\badd|\bonly\b|just (tripl|multipl|the)|by 2\b|doubl|what (must|do you do|number|happens to the (water|other|juice|milk))|should|photo|picture|how (do|would)|different numbers|decimal|1_1/2|\d\.5'
    phrasings: ["If I triple everything, will it taste the same?", "What happens if you times each part by 3?", "Does the colour of the paint change if you triple both amounts?", "Can you divide both sides of a ratio by the same number?", "Is it equivalent if you multiply both numbers by 4, 5 or 10?", "Why does multiplying both parts keep the taste the same?", "If I make ten times as much of everything, is it stronger?", "Does a triple batch taste like one batch?", "Is the ratio unchanged when you multiply the two numbers by the same thing?", "If I divide every ingredient by 3, 4 or 5, does the flavour change?", "Does multiplying change a ratio?", "Would three, four or five times the recipe taste the same?", "Can you make three times as much and keep the flavour?", "Would it taste the same if you tripled it?", "What happens when you times both by the same number?"]
    stances:
      - {of: [ratio-by-adding], says: "It comes out different, unless the parts were equal to start with.", working: "The bigger part changes by more, so the gap is different."}
      - {of: [scaling-is-doubling], says: "It stays the same if the number is two. I wouldn't trust other numbers.", working: "Two is the one we always use."}
      - {says: "It stays the same.", working: "It's just more batches, or fewer, of the same mix."}
  - ask: How do you make more of a mix and keep it the same?
    needs: ['\bhow\b|what (do|would|should|must|is your|operation|steps)|what''s (the|your)|method|rule|strategy|\bor\b|operation|instead of|rather than|explain|describe|tell me|teach|why', 'scal|bigger|larger|more|equivalent|missing|keep|stay|same taste|taste the same|(add|multipl)\w* (or|instead|rather)|multiply by|do (with|to) the|party|whole class|crowd|proportion|adjust|adapt|work out (the|how much)|adding|multiplying|feed|serve|enough|increase|lot of|times as|multipl|timesing|how many more|same (colou?r|shade|flavou?r|strength)']
    unless: 'fraction|numerator|denominator|(tell|know|check) (if|whether|that|when)|stronger|weaker|simplif|how (many|much) (equiv|diff|ratios)|mean|smaller|compare|down|twice|doubl|tripl|photo|picture|table|draw|scale factor|\bwork (if|for|with|when)|always work|too (strong|weak|sweet)|value|\bshar|(has|have|needs?) to stay|stays|check|to multiply by|why (does|is) it|taste the same when'
    phrasings: ["How do you scale up a recipe?", "How do you find an equivalent ratio?", "Do you add or multiply to scale a ratio?", "Why do you multiply instead of adding?", "How do you keep the colour the same when you make more paint?", "What do you do to make a bigger batch that tastes the same?", "How do you find the missing number in a proportion?", "How would you change a recipe for more people?", "What is your rule for scaling a recipe up?", "If I need more lemonade, how do I keep it tasting the same?", "What operation keeps a ratio the same?", "How do you make an equivalent ratio?", "If I use more juice, what should I do with the water?", "Is scaling about adding or timesing?", "How would you make enough for the whole class?", "Explain to a younger child how to make more of the same drink.", "Should I add the same amount or multiply by the same amount?", "How do you keep two amounts in proportion?", "What's your method for getting from one ratio to a bigger one?", "How do you work out how much water to use?", "What steps do you follow to adjust a recipe for a party?", "How do you scale a ratio?", "Adding or multiplying, which keeps the taste?", "How do you make more?", "What's your rule for ratios?", "How would you make a lot more of this drink?", "What do you do to both numbers to get an equivalent ratio?", "Describe your method for scaling up.", "If more people turn up, what do you do to the recipe?", "Is it better to think about how many more, or how many times as many?", "Why is multiplying the right thing to do here?", "Why multiply?", "Is this an adding problem or a multiplying problem?", "Did you add or multiply?", "Which operation do you use, and why?"]
    stances:
      - {of: [ratio-by-adding], says: "You see how much one part went up by, and put that on the other.", working: "It's only fair if they both get the same."}
      - {of: [scaling-is-doubling], says: "You multiply both parts by the same number.", working: "You do two lots of everything."}
      - {of: [build-up-then-add], says: "You multiply both parts by the same number.", working: "You see how many whole batches fit, and then sort out the bit left over."}
      - {says: "You multiply both parts by the same number.", working: "You divide the new amount by the old one to find the number."}
  - ask: How can you tell whether two ratios are equivalent?
    needs: ['tell|know|check|mean|decide|what(''s| makes| are| is| stays| has to| must| needs| doesn.t| do)|when (are|do)|define|explain|true|spot|test|common', 'equivalent|same|equal|proportion|identical|match|alike|not change|doesn.t change|constant']
    unless: 'fraction|differen|gap|stronger|1:1|equal (parts|amounts)|how many|\badd|multipl|doubl|halv|tripl|how (do|would|can) (you|i) (make|find|get|keep)'
    phrasings: ["What does it mean for two ratios to be equivalent?", "How do you know if two mixes will taste the same?", "What makes two ratios equal?", "What stays the same when you scale a recipe?", "What is a proportion?", "What stays the same in equivalent ratios?", "What has to stay the same for a mix to taste the same?", "How would you check that two paints are the same shade?", "When are two ratios in proportion?", "What has to stay the same when you make more of a recipe?", "What does equivalent mean?", "What does in proportion mean?", "What doesn't change when you make a bigger batch?", "How would you know that one jug tastes the same as another without trying it?", "When two drinks taste identical, what's true about their amounts?", "What do equivalent ratios have in common?", "How can you spot two ratios that match?", "What does \"the same taste\" mean?", "What does proportional mean?", "How do you know it tastes the same?", "How can I tell if two paint mixes will match?", "How do you decide whether two recipes are the same?", "How do you check that two ratios are equal?"]
    stances:
      - {of: [ratio-by-adding], says: "The two numbers have to be just as far apart in each.", working: "If there's two more water than juice in both, they match."}
      - {of: [scaling-is-doubling], says: "You can multiply both parts of one by the same number to get the other.", working: "I check if one is two lots of the other."}
      - {of: [build-up-then-add], says: "You can multiply both parts of one by the same number to get the other.", working: "I count whole batches, and any bit over has to match on both sides."}
      - {says: "You can multiply both parts of one by the same number to get the other.", working: "Then there's the same amount of water for each cup of juice."}
  - ask: Does the difference between the parts decide the taste?
    needs: ['difference|gap|far apart|always \d more|\d apart', 'ratio|mix|taste|part|amount|recipe|numbers|part|strength|same|equivalent|matter|important|same|between']
    unless: 'fraction|between (an? )?(ratio|rate|proportion)|between (adding|multipl)|ratio and (a )?(rate|proportion)|make (a|any) difference|same thing'
    phrasings: ["If two ratios have the same difference, are they equivalent?", "Does the gap between the numbers have to stay the same?", "Is it the difference or the ratio that matters?", "Does the difference between the two numbers matter?", "Do two mixes taste the same if both have a difference of 1?", "If two mixes have the same difference between the amounts, are they the same strength?", "If there's always one more cup of water than juice, is the taste always the same?", "What happens to the gap between the parts when you scale up?", "Do equivalent ratios have the same difference?", "Does the gap change when you double a recipe?", "Is it the gap between the juice and the water that you taste?"]
    stances:
      - {of: [ratio-by-adding], says: "The difference is what counts. Same difference, same mix, so it has to stay the same.", working: "It's the extra bit that you can taste."}
      - {of: [build-up-then-add], says: "The difference grows when you make more batches. It only has to stay the same for a little bit extra.", working: "Two batches have twice the gap, but a leftover goes on both."}
      - {says: "Having the same difference does not make two mixes the same. The difference changes when you make more of one mix.", working: "Two batches have twice the gap, and they taste the same as one."}
  - ask: Can a recipe be scaled by a number that is not whole?
    needs: ['whole number|not whole|decimal|fraction|evenly|exactly|multiple|\d_1/2|\d\.5|left ?over|remainder|doesn.t (go|fit|divide)|nicely|neatly|awkward|in between|part of a batch|extra bit|any (number|amount|size)|odd (number|amount)', 'scal|recipe|batch|ratio|multipl|amount|numbers?|divide|fit|go in|left ?over|remainder|go in|scal|by\b']
    unless: 'same as|differen|written|write|like a fraction|ratio a fraction|(have|contain|include|use|with|be) (a )?(decimal|fraction)s? in|ratios? (have|contain|include)|parts? of a ratio|what fraction'
    phrasings: ["What do you do if the numbers don't divide evenly?", "Can you make one and a half batches?", "Can the scale factor be a decimal like 1.5?", "What if the new amount isn't a multiple of the old one?", "Can you scale a recipe by 1.5, 2.5 or 3.5?", "Could you make two and a half batches?", "Does the scale factor have to be a whole number?", "What do you do with the leftover when the batches don't fit exactly?", "What if one number doesn't go into the other nicely?", "Can you multiply a ratio by a fraction?", "How do you deal with a remainder when scaling?", "What if I want an amount in between one batch and two batches?", "Could I multiply by one and a half, or two and a half?", "Can you scale by 1.5 or 0.5?", "What do you do with the bit left over?", "What if it doesn't go in exactly?", "Does it have to be a whole number of batches?", "Can you scale a recipe by any number you like?", "Can you make any amount you want?"]
    stances:
      - {of: [ratio-by-multiplying], says: "Any amount works. You multiply both parts by a decimal or a fraction.", working: "Half a batch more needs half as much again of each thing."}
      - {of: [scaling-is-doubling], says: "You just go for twice as much, or half as much.", working: "Those are the ones that keep it right."}
      - {says: "Any amount works. Whatever bit extra goes on one part goes on the other too.", working: "They both have to get the same bit."}
  - ask: Do you always double to scale up a recipe?
    needs: ['doubl|twice', 'always|only|every|have to|other|without|anything|something else|same as doubl|mean doubl|besides|apart|n''t|\bnot\b|still doubl']
    unless: '(only|just) (doubl\w+ )?the|but not|doubl\w+ (only|just)|doubling always|keep the ratio|twice as (sweet|strong|dark)|everything|\bboth\b'
    phrasings: ["Is doubling the only way to make an equivalent ratio?", "Can you scale a ratio without doubling?", "Does scaling up always mean doubling?", "Is there another way to make more, other than doubling?", "What if doubling gives you too much? Do you have to double?", "Can you do anything besides doubling and halving?", "Do you double every time, whatever the amounts?", "Are doubling and halving the only ways to scale?", "Is making a bigger batch the same as doubling?", "What would you do if you can't just double it?", "What would you do if the new amount wasn't double?", "What if it isn't twice as much?", "Is it always doubling?", "Do you have to double?", "Would you still double if I wanted a lot more?"]
    stances:
      - {of: [scaling-is-doubling], says: "Doubling is the way to make more, and halving is the way to make less.", working: "It worked on all the ones we did in class."}
      - {says: "You don't have to double. It depends how much you want.", working: "You look at how the amount you know has changed."}
  - ask: What happens if you change only one ingredient?
    needs: ['only|just|but not|without|(more|extra|less) (water|juice|sugar|syrup|squash)|add water|(more|extra|less) (\w+ ){0,2}(white|red|blue|milk|cordial|paint|concentrate|lemon)|but (keep|leave)|forg[eo]t|top\w* (it )?up|(cup|splash|drop) of (water|juice)', 'water|juice|ingredient|part|side|sugar|syrup|squash|white|red|blue|milk|cordial|paint|concentrate|lemon|number|amount|colour']
    unless: 'both|each|always|which|and (\w+ ){0,4}(water|juice)(?! (stays?|the same|alone))|mix with|jug with|whole|should|\bhow (do|would|can)|too (strong|weak)|must it|necessarily|automatically|\bmean\b|in a jug|when there''s more|even though'
    phrasings: ["If I add more water but no more juice, what happens to the taste?", "Does it taste the same if I double only the juice?", "What if you only add to one side of the ratio?", "Does adding more water make it weaker?", "If I double the juice but keep the water the same, what happens?", "What happens to the colour if I add more white paint?", "Can you change just one number in a ratio?", "What if I forget to add the extra water?", "Does using less water make it stronger?", "If I multiply only one part by 2 or 3, is it the same ratio?", "What happens if I add one more cup of juice and nothing else?", "If I top it up with water, does it taste the same?", "What if I put in more sugar?"]
    stances:
      - {says: "Changing just one part changes the mix. More flavour or colour makes it stronger, and more water or white makes it weaker.", working: "You changed one and not the other."}
  - ask: How do you decide which mix is stronger?
    needs: ['strong|weak|concentrat|compar|sweeter|darker|more \w+y\b|strength', 'how (do|can|would|could|to)|always|what (makes|decides|do you look)|(mix|jug|drink|one|glass) with (the )?(more|most|less|least)|more \w+ mean|enough to|must|necessarily|automatically|definitely|have to|more (juice|syrup|sugar|squash|cordial|red|blue)\b.*\?|less water|matters?|depend']
    unless: 'too (strong|weak)|(bigger|larger) (batch|jug|amount|numbers)|how \w+ (\w+ )?make|doubl'
    phrasings: ["How can you tell which of two drinks is weaker?", "How do you compare two ratios?", "Is the mix with more juice always stronger?", "How could you check which of two drinks is stronger without tasting them?", "Does the jug with more syrup in it always taste stronger?", "What makes one mix stronger than another?", "Does more sugar mean it's sweeter?", "Is the drink with less water always the stronger one?", "How do you know which paint will be darker?", "What do you look at to compare two recipes?", "Is knowing the amount of juice enough to tell how strong it is?", "If there's more juice in a jug, must it be stronger?", "Does more juice mean stronger?", "What decides how strong a drink is?", "What does the strength depend on?", "How do you compare two mixes?", "Of two jugs, is the one with more squash always stronger?"]
    stances:
      - {of: [ratio-by-adding], says: "It depends on both amounts. Scale one mix to have the same juice, then see which has less water.", working: "I count on until the juice matches, and count on the water too."}
      - {says: "It depends on both amounts. Scale one mix to have the same juice, then see which has less water.", working: "It's only a fair test when one thing matches."}
  - ask: What does a ratio tell you?
    needs: ['ratio|colon|\d:\d|for every|\bparts?\b|dots', 'what (is|does|are|do)|what''s|mean|explain|example|describe|define|tell|read|say|write']
    unless: 'equivalent|same (as|ratio)|scal|simpl|fraction|happen|missing|of \w+ to|stay|[×÷+]|\d.*\d.*\d|order|swap|\brate\b|real life|1:1|total|\bshar|table'
    phrasings: ["What is a ratio?", "What does the colon mean?", "Give me an example of a ratio.", "What does 2:3 mean?", "What does a ratio like 1:4 or 3:5 mean?", "What does \"for every\" mean?", "Explain ratio in your own words.", "How do you read a ratio out loud?", "What do the two numbers in a ratio stand for?", "What does \"parts\" mean in a recipe?", "How do you write a ratio?", "How would you explain ratios to someone who's never seen one?"]
    stances:
      - {says: "A ratio compares two amounts, in parts. 2:3 is said “two to three”: 2 parts of the first thing go with 3 parts of the second.", working: "Like cups of juice to cups of water."}
  - ask: How do you simplify a ratio?
    needs: ['simpl|reduce|lowest terms|smaller|scale down|fewer people|(make|want|need) less|scal\w+ (\w+ ){1,2}down|cut\w* (\w+ ){0,2}down|1/2 as much|less of|smaller|making less', 'how|what|why|can|does|when|same (method|way|rule)|would you']
    unless: 'fraction|taste (different|weaker)|subtract|tak\w+ \w+ (off|away)'
    phrasings: ["What does it mean to simplify a ratio?", "How do you make a smaller batch that tastes the same?", "How do you scale a recipe down?", "How do you put a ratio in its simplest form?", "What would you do to make less of the drink?", "How would you cut a recipe down for fewer people?", "How do you reduce a ratio to lowest terms?", "What do you do to the two numbers to make a ratio simpler?", "How would you make a recipe smaller, for just one or two people?", "How would you make half as much?", "How do you scale down?", "What if you wanted a smaller amount of the same drink?", "Why do we simplify ratios?", "Does simplifying change the ratio?", "Would you use the same method to scale down?", "Does it work the same way for making less?"]
    stances:
      - {of: [ratio-by-adding], says: "You take the same amount off both parts, and it's still the same mix.", working: "It's only fair if they both lose the same."}
      - {of: [scaling-is-doubling], says: "You divide both parts by the same number, and it's still the same mix.", working: "You split them both in two."}
      - {says: "You divide both parts by the same number, and it's still the same mix.", working: "You look for a number that goes into both."}
  - ask: Is a ratio the same as a fraction?
    needs: ['ratio|\d:\d', 'fraction|percent|part.to.(part|whole)|\d:\d.* \d/\d']
    unless: 'scal|multipl|batch|(have|contain|include) (a )?fraction|fractions? in'
    phrasings: ["What is the difference between a ratio and a fraction?", "Can you write a ratio as a fraction?", "How are ratios and fractions related?", "Are ratios just fractions?", "Is a ratio part to part or part to whole, like a fraction?", "Is the ratio 1:2 the same as the fraction 1/2?", "Does the ratio 2:3 mean the fraction 2/3?", "How do you turn a ratio into a fraction?", "Are equivalent ratios like equivalent fractions?", "Can a ratio be written as a percentage?"]
    stances:
      - {says: "They're alike, but a ratio usually compares one part with another, and a fraction or percentage compares a part with the whole. So 1:2 means 1/3 of it is the first thing.", working: "One red to two blue is three altogether."}
  - ask: Does the order of a ratio matter?
    needs: ['order|swap|revers|way (a?round)|flip|switch|backward|(write|goes|comes|put) 1st']
    unless: 'pour|stir'
    phrasings: ["Does it matter which number you write first in a ratio?", "Can you swap the two numbers in a ratio?", "Is juice to water the same as water to juice if I flip it?", "What happens if you write a ratio the other way round?", "If I switch the amounts of juice and water, is it the same drink?", "Is 2 to 5 the same thing as 5 to 2, or does order matter?", "How do you know which number goes first?", "If I reverse the ratio, does it mean the same?", "Does order matter?"]
    stances:
      - {says: "The order matters. The first number goes with the first thing named, so swapping them makes a different mix, unless they're equal.", working: "Lots of juice and a bit of water isn't a bit of juice and lots of water."}
  - ask: What is a unit rate?
    needs: ['unit (rate|price|ratio)|unitary|\brates?\b|\bper\b|(for|of) (just )?1\b.*(1st|help|useful)|(help|useful).* (for|of) (just )?1\b']
    unless: 'value|deal|buy'
    phrasings: ["What does per mean?", "What is the unitary method?", "Would it help to find the amount for one cup first?", "What's the difference between a rate and a ratio?", "What does a unit price tell you?", "What does water per cup of juice mean?", "Could you use a unit rate here?", "Why is it useful to work out the cost of one?"]
    stances:
      - {says: "A unit rate is how much of one thing goes with just one of another, like the price of one apple. “Per” means for each one.", working: "It's on the little labels in the supermarket."}
  - ask: How could you show a ratio in a picture or a table?
    needs: ['draw|table|diagram|number line|bar model|tape|counters|cubes|blocks|graph|sketch|model|show .*picture']
    unless: 'enlarg|photo'
    phrasings: ["Could you draw a picture to show how the recipe grows?", "How would you use a ratio table?", "Can you show it on a double number line?", "What would a bar model of this look like?", "Could you model the mix with counters or cubes?", "What pattern do you see going down a ratio table?", "Can you draw a diagram of the two amounts?", "How would you fill in the next row of the table?", "What would a graph of the juice and water look like?", "Would a table help you?", "Can you draw it?", "Could you show me with a diagram?", "Show me using cubes.", "Could you use a bar model?", "What would a ratio table look like?", "Is there a picture you could draw to convince me?", "Could you prove it with a drawing?", "What would you draw to explain it?"]
    stances:
      - {of: [ratio-by-adding], says: "I'd draw a row for the juice and a row for the water, and make both rows longer to show more.", working: "Each time one row gets another box, so does the other."}
      - {of: [scaling-is-doubling], says: "I'd draw a row for the juice and a row for the water, and make both rows longer to show more.", working: "I'd copy the whole picture, so there's two of it."}
      - {says: "I'd draw a row for the juice and a row for the water, and make both rows longer to show more.", working: "I'd draw one batch, and then keep copying it."}
  - ask: Does a glass taste the same as the jug it was poured from?
    needs: ['pour|sip|spill|serv(e|ing)|drink (some|1/2)|spoonful|sample', 'glass|cup|jug|some|1/2|rest|left|sip|spoonful|container|bowl']
    unless: 'together|combin|more (water|juice)|extra|2 jugs'
    phrasings: ["If I pour half the jug into a glass, does the glass taste the same?", "If I drink some, is what's left weaker?", "Does one sip taste like the whole jug?", "If I spill some of the mix, does the ratio change?", "Does it change the taste to pour it into a bigger container?", "If I pour it into two glasses, do they taste the same?", "Is a spoonful of the paint the same colour as the whole pot?", "Is a small serving weaker than a large one?"]
    stances:
      - {says: "Once it's stirred, it's the same all the way through, however much you pour out.", working: "Pouring doesn't unmix it."}
  - ask: Is a bigger batch always stronger?
    needs: ['(bigger|larger|big|large|huge|smaller|small) (batch|jug|pot|amount|numbers|quantit|pitcher|bucket|recipe|mix)|(mak\w+|have) (more|less|a lot)|size|more of (it|the)|total amount|scal\w+ (\w+ ){0,2}(up|down)|huge|giant|vat|bucket|little (cup|jug|glass)|bigger|how much (you|there)|amount you|how many (equivalent|different|ratios|ways)|more than 1 (way|ratio|recipe|mix)|different (amounts|numbers|recipes)|when there''s more|even though|although', 'strong|dark|sweet|weak|taste|colou?r|flavou?r|ratio|shade']
    unless: '\bhow (do|would|could)\b|what (do|would|should|has|must|stays)|pour|doubl|tripl|halv|\badd|multipl|gap|difference|\bwork\b'
    phrasings: ["Is a bigger batch of paint automatically darker?", "Does making more change the taste?", "Can a small jug and a big jug taste the same?", "Do bigger numbers mean a bigger ratio?", "Does the size of the batch affect the flavour?", "If you make less of it, is it weaker?", "Can two different size batches be the same colour?", "Does scaling a recipe up change how it tastes?", "Does the total amount matter for how strong it is?", "Does a huge vat taste stronger than a little cup made to the same recipe?", "Will the bigger batch taste stronger?", "Does it matter for the taste how much you make?", "If there's more of it, is it stronger?", "How many equivalent ratios can one ratio have?", "Can two recipes with different amounts taste the same?", "Can ratios with different numbers be equal?", "Is there more than one way to write the same ratio?", "Why does it taste the same when there's more juice in it?", "How can it be the same taste even though there's more of it?"]
    stances:
      - {says: "The size on its own doesn't decide it. You can make the same mix in as many sizes as you like, if you scale both parts properly.", working: "It's how the two parts go together that you notice."}
  - ask: What is special about a mix with equal parts?
    needs: ['1:1|1 to 1|equal (parts|amounts)|1/2 and 1/2|(parts|amounts|numbers) (are|were) (the same|equal)|same amount of (juice|water|each|both)|as much \w+ as|because the']
    unless: '\badd|\bwork (if|when|for|with)|n''t|\bnot\b|subtract|tak\w+'
    phrasings: ["What does equal parts mean?", "Is half and half the same as one to one?", "Do you always need the same amount of juice as water?", "What if the two amounts are equal?", "Does a ratio have to have equal amounts?", "What does it mean when both numbers are the same?", "Do all mixes with equal parts taste the same?", "Is there always as much water as juice?", "Is 1 to 1 the only ratio that works?", "Does it only work because the amounts are equal?", "Was it easy because the two amounts were the same?"]
    stances:
      - {says: "Equal parts is 1:1, half and half, and it's the same mix at any size. Other ratios don't have to be equal.", working: "If they start equal, I keep them equal."}
  - ask: Where are ratios used in real life?
    needs: ['real.(life|world)|everyday|outside|at home|jobs?\b|useful|the point|why (do|should) (we|you) (learn|need|use|study)|(where|when) (else )?(do|would|might|have) \w+ (\w+ )?(use|see)']
    phrasings: ["When would you use a ratio outside school?", "Why do we learn about ratios?", "Give me a real-world example of scaling.", "What jobs use ratios?", "Have you used ratios at home?", "What are ratios useful for?", "Where else do you see proportions?", "What's the point of ratios?"]
    stances:
      - {says: "You use ratios for cooking, mixing paint or squash, reading maps and resizing photos.", working: "It's whenever you want more or less of something without spoiling it."}
  - ask: Would your method work with any amounts?
    needs: ['method|rule|strategy|your way|trick|that|this|\bit\b|would you|what if', '\bworks?\b|do the same|(weren''t|not) (the same|equal)|unequal', 'always|any|every|all\b|still|other|different|unequal|n''t|\bnot\b|harder|bigger']
    unless: 'doubl|\badd|multipl|work (it |that |this )?out|decimal'
    phrasings: ["Would your method still work if the amounts weren't equal?", "Does that always work?", "Will your rule work for every recipe?", "Would that work with different numbers?", "Does your way work for all ratios?", "Is there a time when your strategy doesn't work?", "Would it still work with bigger numbers?", "Does it work when the two parts are unequal?", "Does your method always work?", "Would that work every time?", "Can you use that trick for any ratio?", "What if the numbers were different, would it still work?", "Do you think your way would work if the juice and water were different amounts?", "Would you do the same if the juice and water weren't equal?", "What if the juice and the water weren't the same to start with?"]
    stances:
      - {says: "I think my way works whatever the amounts are. Give me some numbers and I'll show you.", working: "It hasn't gone wrong so far."}
  - ask: What is a scale factor?
    needs: ['scale factor|multiplier|factor|(what|which) (number )?to (multiply|times|scale)|how many (batches|times bigger)|what do you (multiply|times) by|number (do you |to )(multiply|times)']
    unless: 'whole|decimal|fraction|less than|\d\.5'
    phrasings: ["How do you find the scale factor?", "What does scale factor mean?", "How do you know what number to multiply by?", "What is the multiplier in a recipe?", "How do you work out how many batches you need?", "How do you get the scale factor between two ratios?", "Where does the scale factor come from?", "Explain scale factor in your own words.", "How would you work out what to times by?", "How do you find the number to multiply by?", "How do you know how many times bigger it is?", "What do you multiply by?"]
    stances:
      - {of: [ratio-by-adding], says: "It's how much bigger the mix gets. You find it by taking the old amount away from the new one.", working: "That tells you what to put on the other part."}
      - {of: [scaling-is-doubling], says: "It's the number you multiply both parts by: 2 for more, or a half for less.", working: "Those are the ones we always use."}
      - {of: [build-up-then-add], says: "It's the number you multiply both parts by. You find it by seeing how many times the old amount goes into the new one.", working: "You count the whole times, and sort out the bit left over afterwards."}
      - {says: "It's the number you multiply both parts by. You find it by seeing how many times the old amount goes into the new one.", working: "It doesn't have to be a whole number."}
  - ask: If one part doubles, what must happen to the other?
    needs: ['doubl|twice|halv|1/2 (as|the)', 'should|must|ha(ve|s) to|need|what (do you do|happens to the (water|other|juice|milk|eggs|flour))|what about the|how much']
    unless: 'tripl|always|photo|picture|(doubl|halv)\w+ (both|everything|all|each)|\bonly\b'
    phrasings: ["If I double the juice, what should I do to the water?", "If you use twice as much flour, how much milk do you need?", "When one amount is halved, what happens to the other?", "If I double one ingredient, do I have to double the other?", "I've doubled the red paint. What about the blue?", "If I use half as much juice, what happens to the water?", "If the first number doubles, must the second double too?", "Twice the sugar means I need what for the lemons?"]
    stances:
      - {of: [ratio-by-adding], says: "The other part changes by the same number of cups, up or down.", working: "It's only fair if they both change by the same."}
      - {says: "You do the same to the other part: double it if you doubled, or halve it if you halved.", working: "Then it's just a different number of batches."}
  - ask: If one part triples, what must happen to the other?
    needs: ['tripl|quadrupl|(3|4|5|10) times|multipl\w+ .* by (3|4|5|10)', 'should|must|ha(ve|s) to|need|what (do you do|happens to the (water|other|juice|milk|eggs|flour))|what about the|how much']
    unless: 'photo|picture|(tripl|multipl)\w+ (both|everything|all|each)|\bonly\b'
    phrasings: ["If the juice triples, what should happen to the water?", "If you use three, four, five or ten times as much flour, how much milk do you need?", "If I multiply one part by 3, 4, 5 or 10, what do I do to the other?", "If I triple one ingredient, do I have to triple the other?", "I've tripled the red paint. What about the blue?", "With three times the juice, what happens to the water?", "If the first number triples, must the second triple too?", "If I quadruple the sugar, what should I do with the lemons?"]
    stances:
      - {of: [ratio-by-adding], says: "The other part goes up by the same number of cups.", working: "It's only fair if they both get the same."}
      - {of: [scaling-is-doubling], says: "The other part doubles.", working: "It's a bigger batch, so you do two lots."}
      - {says: "The other part gets multiplied by the same number.", working: "It's that many batches of everything."}
  - ask: How would you check a scaled recipe?
    needs: ['check|test|make sure|prove|verify', 'recipe|mix|taste|ratio|scal|batch|drink|amount', '\bhow\b|way|can you|could you']
    unless: 'stronger|weaker|which|2 (ratios|mixes|paints|drinks|recipes)|equivalent'
    phrasings: ["How would you check your new recipe tastes right?", "How could you test that the bigger batch is the same?", "Is there a way to make sure you scaled it correctly?", "How can you prove the drink will taste the same?", "How do you check an answer to a ratio problem?", "How would you verify the amounts in the new mix?", "How could you check without tasting it?", "How do you make sure the ratio hasn't changed?"]
    stances:
      - {of: [ratio-by-adding], says: "I'd look back at the first recipe, and check I did the same to both parts.", working: "They should both have gone up by the same."}
      - {of: [scaling-is-doubling], says: "I'd look back at the first recipe, and check I did the same to both parts.", working: "There should be two lots of each."}
      - {says: "I'd look back at the first recipe, and check I did the same to both parts.", working: "I'd count how many batches there are of each."}
  - ask: What kinds of number can be in a ratio?
    needs: ['ratio|recipe|mix', '(have|contain|include|use|with|be) (a )?(decimal|fraction|0|negative|whole|1/2)|(decimal|fraction|1/2|0)s? in|more than 2|3 (numbers|parts|ingredients|things|colou?rs)|third (ingredient|number)|3rd ingredient']
    unless: 'scal|multipl|written|write|same as'
    phrasings: ["Can a ratio have decimals in it?", "Do the numbers in a ratio have to be whole numbers?", "Can a ratio have three parts?", "Can you have a fraction in a ratio?", "Can a ratio compare more than two things?", "Can a recipe ratio use half a cup?", "What if the recipe has three ingredients?", "Can a ratio have a zero or a negative number in it?"]
    stances:
      - {says: "A mix can have any amounts above zero, even decimals or fractions. It can have three or more parts too, and you treat them all alike.", working: "Recipes have half cups in, and lots of ingredients."}
  - ask: Do the units matter in a ratio?
    needs: ['units?\b|lit(re|er)s|grams|spoons|buckets|bigger cups?|size of (the )?cups?|gallons|\bml\b|smaller cups?|mugs?', 'matter|change|same|instead|differen|still|need|have']
    unless: 'unit (rate|price)|\d'
    phrasings: ["If I use cups or litres, does the ratio change?", "Would it taste the same with spoons instead of cups?", "Does a ratio have units?", "Do both amounts have to be in the same units?", "Does the size of the cup matter?", "If I measure everything in buckets, is it the same mix?", "What if I use a bigger cup for both? Is it still the same?", "Can you mix different units in a ratio?"]
    stances:
      - {says: "Any size of measure works, cups or spoons or litres, so long as you use the same one for both parts.", working: "It's parts that you count, not what they're measured in."}
  - ask: How do you fix a mix that is too strong or too weak?
    needs: ['too (strong|weak|sweet|dark|light|watery|sour|much|pale)|make (it|the \w+|a \w+) (taste )?(strong|weak|sweet|dark|light|pal)|dilute|water it down', '\bhow\b|what (do|should|would|can|could)|fix']
    phrasings: ["My drink's too strong. How do I fix it?", "How would you make it weaker?", "What should I do if it tastes too watery?", "How can you make the drink stronger?", "How do you make the paint lighter or darker?", "What could I do if I put in too much juice?", "How do you dilute a mix?", "The lemonade is too sweet. What would you add?"]
    stances:
      - {says: "To make it weaker or lighter, add only water or white. To make it stronger, add only the flavour or colour.", working: "You want it different this time, so you change just one part."}
  - ask: How do you enlarge a picture without changing its shape?
    needs: ['photo|picture|image|enlarg|resiz|shape|poster|rectangle|similar', 'enlarg|resiz|bigger|\badd|stretch|distort|squash|doubl|scal|zoom|blow']
    unless: 'draw|diagram|area|perimeter'
    phrasings: ["What happens to a photo if you add 2 cm to the width and the height?", "If I add the same to both sides of a picture, does it keep its shape?", "How do you resize an image so it isn't stretched?", "Do you add or multiply to enlarge a shape?", "Will a photo look distorted if I double both sides?", "How do you make a poster bigger but keep the proportions?", "If you add 1, 3, 5 or 10 to each side of a rectangle, is it the same shape?", "What do you do to the sides when you scale up a photo?"]
    stances:
      - {of: [ratio-by-adding], says: "To keep its shape, you add the same to the width and the height. Anything else stretches it, unless it's square.", working: "Both sides have to grow by the same."}
      - {of: [scaling-is-doubling], says: "To keep its shape, you multiply the width and the height by the same number. Adding the same to both stretches it, unless it's square.", working: "You do twice as wide and twice as tall."}
      - {of: [build-up-then-add], says: "To keep its shape, you multiply the width and the height by the same number. A little bit extra can just be added to both.", working: "If it's too small for a whole lot, it goes on both sides."}
      - {says: "To keep its shape, you multiply the width and the height by the same number. Adding the same to both stretches it, unless it's square.", working: "The same bit matters more to the short side."}
  - ask: How do the parts of a ratio relate to the total?
    needs: ['total|altogether|\bshar(e|ing)|split|whole (amount|mix|thing)', 'ratio|parts?\b|mix|recipe']
    unless: 'strong|taste|matter'
    phrasings: ["How do you find the total number of parts?", "Does a ratio tell you the total amount?", "How do you share an amount in a ratio?", "Can you tell how much there is altogether from the ratio?", "How would you split money between two people in a ratio?", "Is the second number in a ratio the total?", "How do you get the whole amount from the two parts?", "What does the total have to do with the ratio?"]
    stances:
      - {says: "Adding the parts gives the total for one batch. The ratio alone doesn't say how much there is, so you scale it until it makes the total you want.", working: "2 of juice and 3 of water is 5 cups of drink."}
  - ask: Do you have to do the same thing to both parts?
    needs: ['both|each|other|whatever you do|water|juice|also need', 'same (thing|to|operation)|whatever you do|ha(ve|s) to change|need to change|change both|different (numbers|things)|treat|(change|adjust) (the \w+ )?(too|as well)|also (change|need)']
    unless: '\badd|subtract|doubl|difference|gap|taste the same'
    phrasings: ["Do you have to do the same thing to both numbers?", "Why do you need to change both amounts?", "Whatever you do to one side, must you do it to the other?", "Do both parts have to change?", "Can you multiply each part by different numbers?", "Why must you do the same to each ingredient?", "If one amount changes, does the other have to change too?", "Is it important to treat the two parts the same?", "If you change the juice, do you have to change the water too?", "If I use more flour, do I also need more eggs?"]
    stances:
      - {of: [ratio-by-adding], says: "You have to do the same to both parts, or it's a different mix.", working: "If one gets some more cups, the other gets the same number more."}
      - {of: [scaling-is-doubling], says: "You have to do the same to both parts, or it's a different mix.", working: "If one is doubled, so is the other."}
      - {says: "You have to do the same to both parts, or it's a different mix.", working: "They both need to be the same number of batches."}
