title: Will it taste the same?
sentence: My students think that adding the same amount to both parts keeps a ratio the same.
misconception: ratio-by-adding
standard: 6.RP.A.3
picture: A double number line for cups of juice and water, on which mixes with the same taste line up. Three glasses show the share of juice in the recipe, after adding to both parts, and after multiplying both.
height: 314
controls:
  juice: {label: Juice in the recipe, range: [1, 8, 1], start: 2}
  water: {label: Water in the recipe, range: [1, 10, 1], start: 5}
  add: {label: Cups added to both, range: [0, 8, 1], start: 0}
predict:
  ask: You mix cups of juice and water, {juice} to {water}, then add {add} more of each. How does it taste now?
  at: {juice: 2, water: 5, add: 4}
  options:
    - {say: Weaker, when: "height('added') < height('recipe')"}
    - {say: Exactly the same, when: "height('added') == height('recipe')"}
    - {say: Stronger, when: "height('added') > height('recipe')"}
  do: Set juice to {juice} and water to {water}. Drag the top dot to add {add} to both.
  why: Mixes with the same taste line up on the two lines. What must you do to both amounts to keep them lined up, and why?
challenges:
  - {ask: Add just enough to double the juice., goal: add == juice}
  - {ask: Find a recipe that gets weaker when you add the same to both., goal: juice > water and add > 0}
  - {ask: Find a recipe whose taste does not change when you add to both., goal: juice == water and add > 0}
probe:
  belief: height('added') == height('recipe')
  invariants:
    - {exact: shown('juice'), equals: juice + add}
    - {exact: shown('water'), equals: water + add}
    - {exact: shown('needed') * juice, equals: (juice + add) * water}
    - {exact: dx('same'), equals: 0}
    - {exact: height('scaled'), equals: height('recipe')}
    - {exact: height('recipe') / height('recipe-water'), equals: juice / water}
    - {exact: height('added') / height('added-water'), equals: (juice + add) / (water + add)}
    - {exact: dx('link') == 0, equals: add == 0 or juice == water}
matching:
  needs:
    - '\bratios?\b|proportion|double number line|\d ?: ?\d|recipe|\bmix|additive|squash|lemonade|\bpaint|\b(?:cups?|scoops?|parts|\w*spoons?|batch)\b|for every|more of (?:each|every)|(?:\d+ [a-z]+\D+){3}\d|ingredient|\btast|\bshade\b|flavou?r|concentrat'
    - '^(?!how many \d+/\d)'
    - '\d|ratio|proportion|number line|additive|scal|doubl|\bsame\b|\badd|\bmore\b|batch|strong|tast'
  numbers:
    - '{juice} ?: ?{water}.*?\badd\w* {add}'
    - 'add\w* {add} .*?{juice} ?: ?{water}'
    - '{juice} ?: ?{water}'
    - 'ratio (?:of )?{juice} to {water}'
    - '^\D*{juice} (?!people|serving|guest)[a-z ]{1,20} (?:to|for(?: every)?|with|needs?|and) {water} (?!people)[a-z]'
    - '(?:add\w*|put in) {add} (?:\w+ )?(?:to|of) (?:both|each)'
  phrasings:
    - equivalent ratios
    - ratio on a double number line
    - Students say 2:3 is the same as 4:5 because they added 2 to both
    - They use additive thinking in proportion problems
    - scaling up a recipe so that it tastes the same
    - Kids keep the difference the same instead of the ratio
    - proportional reasoning
    - If 2 cups of juice need 5 cups of water, they say 4 cups need 7
    - Why do you multiply both parts of a ratio and not add?
    - My class adds the same number to each side of a ratio
    - Does the paint stay the same shade if I add one more tin of each colour?
    - They fill in ratio tables by adding the same amount to both rows
    - additive versus multiplicative reasoning
    - A pupil thinks 3:4 and 5:6 are equivalent
    - double number lines
    - For 3 eggs to 2 cups of sugar, Malik says 6 eggs go with 5 cups
    - To make a bigger jug of squash they add two more of each and expect the same flavour
    - Let them slide along two linked number lines to find matching mixes
    - Red and white paint in 1 to 4, and they say that 3 to 6 is the same pink
    - If 4 pens cost 6 dollars, they say that 6 pens cost 8
    - A recipe for 4 is needed for 10, so they put 6 more of every ingredient
    - They look at the gap between the two quantities instead of how many times bigger one is
    - Which lemonade is stronger, 2 lemons to 3 cups or 4 lemons to 5?
    - Mr Short is 6 paper clips or 4 buttons tall, Mr Tall is 6 buttons, and they say 8 clips
    - ratio and proportion
    - Concrete is 2 parts cement to 7 parts sand, and they add one bucket to both to get more
    - keeping a mixture in proportion when you make a larger batch
    - There are 2 adults for every 9 children, so 4 adults for 11, she says
    - solving missing-value proportions by scaling both amounts
    - Sixth grade ratio reasoning with tables and tape diagrams
    - One spoon of cocoa to three of milk tastes like two to four, they say
    - 4 blue to 6 yellow makes the same green as 5 to 7, says Ari
    - They add an egg and a cup of flour and expect the same pancakes
    - 3 tickets cost 12, so 5 tickets cost 14
    - It takes 2 hours for 9 miles, so 4 hours for 11, he says
    - Both went up by three, so nothing has changed, they argue about the drink
    - constant difference instead of constant multiplier
    - Rice needs 1 cup to 2 of water, so for 3 cups they use 4
    - Could they compare two jugs of cordial and see which is stronger?
    - unit rates and equivalent rates
    - 5:2 = 8:5
    - scaling quantities that go together
    - We mixed a lovely orange in art and needed more of it. They put two extra squirts of red and two of yellow and were baffled when the colour came out different.
    - the additive misconception about ratio
    - With 3 green counters to 2 yellow, Ty pairs 9 green with 8 yellow
    - The dough is four of flour to one of water, and to make more they used six and three
    - There are 2 girls to 3 boys, so with 10 girls he says 11 boys
    - 3 apples for 60 cents, so 7 apples for 64 cents, he says
