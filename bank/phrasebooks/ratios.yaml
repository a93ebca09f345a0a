# Proportions, mixes to compare, and sharing in a ratio. A ratio is read as two numbers.
lexicons:
  taste:
    entries:
      stronger: [strongest, strong, more concentrated, more orangey, more lemony, more flavour, more flavor, juicier, stronger or weaker, weaker or stronger]
      weaker: {down: true, also: [weakest, weak, more watery, more diluted, less concentrated]}
      sweeter: [sweetest]
      darker: [darkest]
      paler: {down: true, also: [palest, lighter shade, lighter colour, lighter color]}
  # The ingredient that is named first says which way round the mixes are written.
  ingredient:
    entries:
      flavour: [juice, syrup, cordial, concentrate, sugar, cocoa, powder, orange, lemon, blue, red, black]
      water: {down: true, also: [soda]}
      white: {down: true}
      milk: {down: true}
  scaling:
    entries:
      doubled: {by: 2, also: [twice]}
      tripled: {by: 3, also: [treble]}
      quadrupled: {by: 4}
      halved: {by: 1/2, also: [halving]}
  # The number in such a name is not an amount.
  label:
    entries:
      mix 1 has: [mix 2 has, mix 1 is, mix 2 is, jug 1, jug 2, recipe 1 uses, recipe 2 uses]
kinds:
  # Here it is never bare numbers that "Which is bigger?" follows up.
  compare: {slots: {}}
  proportion:
    title: A missing amount
    slots:
      first: {type: number, label: This much}
      second: {type: number, label: Goes with}
      third: {type: number, label: So what goes with, like: first}
    says: If {first.told} goes with {second.told}, what goes with {third.told}?
    problem: '{first}:{second} = {third}:?'
    story: true
    unit: second
    finds: {times: '{third} ÷ {first}', gap: 'The difference between {first} and {third}'}
    working:
      sound: '{first} × {times} is {third}, so I did {second} × {times} as well. That''s {answer}.'
      ratio-by-adding: From {first} to {third} is a change of {gap}, so I changed the {second} by {gap} as well. That's {answer}.
      scaling-is-doubling: The {first} went to {third}, so it's the other size of batch. Bigger is two lots and smaller is half, so {second} goes to {answer}.
      build-up-then-add: I went from {first} to {third} in whole lots as far as I could. If there's an odd bit, both change by that. I got {answer}.
    wordings:
      all:
        - 2:3 = 6:?
        - Fill in the gap, 4:6 = 10:?
        - 2 to 5 is the same as 8 to what?
        - 3 is to 4 as 9 is to what?
        - Solve 3:5 = 12:x
        - Complete the ratio 2:7 so that it starts with 6.
        - If 2:3 is scaled so the first number is 10, what is the second?
        - A recipe uses 2 cups of flour for 3 eggs. How many eggs for 6 cups of flour?
        - I mix 2 cups of juice with 5 cups of water. If I use 8 cups of juice, how much water do I need to keep the same taste?
        - What if it's 3 juice and 4 water, and now I have 9 juice?
        - Purple paint is 4 tins of red to 6 tins of blue. How much blue goes with 10 tins of red?
        - For every 2 boys there are 3 girls. There are 10 boys. How many girls are there?
        - The ratio of cats to dogs is 2:5. If there are 6 cats, how many dogs?
        - Sand and cement are mixed in the ratio 4:1. I have 12 kg of sand. How much cement?
        - A map uses 2 cm for 5 km. How far is 8 cm?
        - 4 pencils cost $6. How much do 10 pencils cost?
        - If 3 tickets are 12 dollars, what would you pay for 7?
        - A car goes 60 miles in 2 hours. How long does it take to go 150 miles?
        - A model is 5 cm long and 2 cm high. The real one is 20 cm long. How high is it?
        - A photo is 4 by 6. I enlarge it so the 4 becomes 10. How long is the other side?
        - A picture 3 inches wide and 5 inches tall is blown up to 9 inches wide. How tall is it now?
        - A recipe for 4 people needs 6 eggs. How many eggs for 10 people?
        - Mr Short is 4 buttons or 6 paperclips tall. Mr Tall is 6 buttons. How many paperclips is he?
        - 1 cup of rice needs 2 cups of water. How much water for 5 cups of rice?
        - 5 apples cost $10. How much does 1 apple cost?
        - If 2 goes with 7, what goes with 8?
        - A drink is 3 cups of juice to 4 cups of water. How much water keeps the taste with 12 cups of juice?
        - The ratio of red to white is 3 to 4. If I have 15 red, how many white?
        - With 2 scoops of powder you use 5 cups of milk. What about 7 scoops?
        - Let's say 8 juice and 12 water. I only want 2 cups of juice. How much water?
        - I read 6 pages in 9 minutes. How long will 10 pages take?
        - A printer prints 10 pages in 4 minutes. How many minutes for 25 pages?
        - You earn $20 in 2 hours. How many hours to earn $50?
        - The mix is 2 parts syrup to 7 parts water. I have 6 parts syrup. How much water?
        - 3 packs hold 18 cards. How many cards are in 5 packs?
        - For every 2 red beads there are 7 blue. 6 red beads, how many blue?
        - So 4 to 3, and 12 to what?
        - 3 juice, 5 water. 9 juice, how much water?
      second first third:
        - 2:3 = ?:12
        - What number makes 4:5 = ?:20 true?
        - 3 to 4 is the same as what to 12?
        - If 2:3 is scaled so the second number is 15, what is the first?
        - The ratio of boys to girls is 3:4. There are 12 girls. How many boys?
        - I mix 2 cups of juice with 3 cups of water. How much juice for 12 cups of water?
        - I walk 3 km in 2 hours. How far do I walk in 5 hours?
        - It costs $6 for 4 pens. What do 10 pens cost?
        - You need 6 eggs to make 4 cakes. How many eggs for 14 cakes?
        - 200 g of flour makes 8 pancakes. How much flour do I need to make 20 pancakes?
        - There are 2 teachers for every 15 pupils. How many teachers are needed for 45 pupils?
        - The ratio of red to green counters is 3 to 4. If I have 24 green, how many red?
        - It takes 12 minutes to walk 3 laps. How long for 5 laps?
        - A tap fills 6 litres in 4 minutes. How much in 10 minutes?
        - I earn $30 for 2 hours. What do I earn for 7 hours?
      third first second:
        - How many eggs do I need for 9 cups of flour if 3 cups of flour take 2 eggs?
        - How much water goes with 10 cups of juice, if the recipe is 4 juice to 6 water?
        - What do 7 books cost if 2 books cost $8?
        - I have 12 red beads. The ratio of red to blue is 3:5. How many blue beads?
      first second _ third:
        - A cake for 4 people takes 300 g of flour and 2 eggs. How much flour for 6 people?
        - I have 2 cups of juice and 5 cups of water. The juice goes from 2 to 6. What does the water go to?
      first _ second third:
        - A cake for 4 people takes 2 eggs and 300 g of flour. How much flour for 6 people?
      third:
        - How much water would you need for 10 cups of juice?
        - And if I use 15 cups of juice, how much water then?
        - Same recipe, but now I want to use 7 cups.
        - How many would I need for 20?
        - How much juice would I need for 12 cups of water?
        - What if I only have 1 cup of juice?
        - How much would 9 of them cost?
        - And how far for 6 cm?
        - How many eggs for 12 people?
        - So how much water for 25?
  mix:
    slots:
      first: {type: number, cues: [juice]}
      second: {type: number, cues: [water]}
      third: {type: number, like: first}
    says: A drink is {first} cups of juice to {second} cups of water. How much water keeps the taste with {third} cups of juice?
    problem: '{first}:{second} = {third}:?'
    finds: {times: '{third} ÷ {first}', gap: 'The difference between {first} and {third}'}
    working:
      sound: '{first} × {times} is {third}, so I did {second} × {times} as well. That''s {answer}.'
      ratio-by-adding: From {first} to {third} is a change of {gap}, so I changed the {second} by {gap} as well. That's {answer}.
      scaling-is-doubling: The {first} went to {third}, so it's the other size of batch. Bigger is two lots and smaller is half, so {second} goes to {answer}.
      build-up-then-add: I went from {first} to {third} in whole lots as far as I could. If there's an odd bit, both change by that. I got {answer}.
  top_up:
    slots: {first: number, second: number, extra: {type: number, like: first}}
    says: '{first.told} goes with {second.told}. You add {extra.told} to the first. How much do you add to the second?'
    finds:
      third: '{first} + {extra}'
      times: '{third} ÷ {first}'
      gap: '{extra} + 0'
      new: '{first} : {second} = {third} : ?'
    problem: '{new} − {second}'
    replies: {any: '{answer} more, to make {new}.'}
    story: true
    unit: second
    working:
      sound: '{first} × {times} is {third}, so I did {second} × {times} as well. That''s {new}.'
      ratio-by-adding: One got {extra} more, so the other gets {extra} more.
      scaling-is-doubling: It's a bigger batch, so I did two lots of {second}.
      build-up-then-add: I did the whole lots of {first} in {third}, and put any bit left over on both.
    wordings:
      all:
        - 2 cups of juice to 3 cups of water. I add 2 more cups of juice. How much more water should I add?
        - The paint is 3 blue and 5 white. If I put in 6 extra blue, how much extra white keeps the colour?
        - I have 4:6 and add 2 to the first part. What must I add to the second?
        - A recipe has 2 eggs and 5 spoons of sugar. I add another 3 eggs. How many more spoons of sugar?
  same_ratio:
    title: Are two ratios the same?
    slots:
      a: {type: number, label: 'First ratio, first part'}
      b: {type: number, label: 'First ratio, second part'}
      c: {type: number, label: 'Second ratio, first part', like: a}
      d: {type: number, label: 'Second ratio, second part', like: b}
    says: Are {a}:{b} and {c}:{d} the same ratio?
    problem: Compare the ratios {a}:{b} and {c}:{d}
    story: true
    claims: {'=': 'Yes', <: 'No', '>': 'No'}
    replies: {'=': 'Yes, they''re the same.', <: 'No, they''re different.', '>': 'No, they''re different.'}
    working:
      sound: I timesed {a}:{b} until its first part was {c}, and then looked at the second parts.
      ratio-by-adding: I looked at the gap between {a} and {b}, and the gap between {c} and {d}.
      scaling-is-doubling: I did two lots of the smaller one, and looked at how its second part matched up.
      build-up-then-add: I built the smaller one up in whole lots, put any odd bit on both parts, and looked at how it matched up.
    wordings:
      all:
        - Is 10:15 equivalent to 2:3?
        - Do 2:3 and 4:5 taste the same?
        - Is 3 to 4 the same ratio as 6 to 8?
        - Does 2:5 = 6:15?
        - True or false, 1:2 and 3:4 are equal.
        - Are 4:6 and 6:9 in proportion?
        - My friend says 3:5 is the same as 5:7. Is she right?
        - Sam scaled 2:3 up to 5:6. Do you agree with him?
        - Would 2 cups of juice and 3 cups of water taste the same as 6 cups of juice and 9 cups of water?
        - One jug has 1 juice and 2 water, and another has 3 juice and 4 water. Same taste?
        - I mix 3 blue with 2 yellow, and you mix 5 blue with 4 yellow. Do we get the same shade of green?
        - Is a 4 by 6 photo the same shape as an 8 by 10 one?
        - Is 3 pens for $6 the same deal as 5 pens for $8?
        - I mix 2 red with 5 white. Jo mixes 4 red with 7 white. Is it the same pink?
        - Will 3 scoops in 4 cups of milk taste the same as 6 scoops in 7 cups?
        - One class has 2 boys to 3 girls and another has 8 boys to 12 girls. Is the ratio the same?
        - Are the ratios 5:2 and 15:6 equivalent?
        - If I go from 2 juice and 3 water to 4 juice and 5 water, does it taste the same?
      c d:
        - Is that the same ratio as 4:6?
        - Would 5 juice and 6 water taste the same as that?
  stronger:
    title: Which mix is stronger?
    extends: same_ratio
    slots:
      a: {type: number, label: 'First ratio, first part'}
      b: {type: number, label: 'First ratio, second part'}
      c: {type: number, label: 'Second ratio, first part', like: a}
      d: {type: number, label: 'Second ratio, second part', like: b}
      taste: {type: taste, label: Which is, default: stronger}
      leading: {type: ingredient, label: The first part is, default: flavour}
    says: 'Which mix is {taste}: {a}:{b} or {c}:{d}, with the {leading} first?'
    claims: {'>': '{a}:{b}', <: '{c}:{d}', '=': They are the same}
    replies:
      '>': The first one, {a}:{b}, is {taste}.
      <: The second one, {c}:{d}, is {taste}.
      '=': They're both the same.
    wordings:
      all:
        - Is 3 to 2 stronger than 4 to 3?
        - Which is stronger, 2:3 or 3:4?
        - Which tastes more orangey, 2 cups of orange with 3 cups of water or 4 cups of orange with 5 cups of water?
        - Mix one has 3 cups water and 1 cup juice, mix two has 5 cups water and 2 cups juice. Which is weaker?
        - Jug A is 1 syrup to 4 water. Jug B is 2 syrup to 5 water. Which is sweeter?
        - Amy uses 2 blue and 5 white, and Ben uses 3 blue and 6 white. Whose paint is darker?
        - Which would taste stronger, 2 cups juice and 5 cups water or 3 cups juice and 6 cups water?
        - Is 4 scoops with 6 cups of water weaker than 2 scoops with 4 cups of water?
        - Which drink has the stronger flavour, 1:3 or 2:4?
      a b d c:
        - Which is stronger, 2 juice with 3 water, or 5 water with 4 juice?
      none:
        - Which one is stronger?
        - So which of them tastes weaker?
        - Whose is darker?
        - Which is sweeter then?
        - Is one of them stronger?
  bigger_ratio:
    extends: stronger
    slots:
      a: {type: number, label: 'First ratio, first part'}
      b: {type: number, label: 'First ratio, second part'}
      c: {type: number, label: 'Second ratio, first part', like: a}
      d: {type: number, label: 'Second ratio, second part', like: b}
      degree: {type: degree, default: bigger}
    says: 'Which ratio is {degree}: {a}:{b} or {c}:{d}?'
    replies: {'>': '{a}:{b} is {degree}.', <: '{c}:{d} is {degree}.', '=': They're both the same.}
    story: false
    wordings:
      all:
        - Which ratio is bigger, 2:3 or 3:5?
        - Is 3:4 greater than 5:6?
        - Compare 1:2 and 4:5.
        - Which is the smaller ratio, 2 to 7 or 3 to 8?
  better_value:
    extends: same_ratio
    says: 'Which is better value: {a} for {b.told}, or {c} for {d.told}?'
    claims: {'>': '{a}:{b}', <: '{c}:{d}', '=': They are the same}
    replies: {'>': '{a} for {b.told} is better.', <: '{c} for {d.told} is better.', '=': They're the same value.}
    wordings:
      all:
        - Which is the better deal, 3 pens for $6 or 5 pens for $8?
        - One shop sells 4 apples for £2 and another sells 6 apples for £4. Which is better value?
        - Which is the best buy, 2 kg for 5 dollars or 3 kg for 6 dollars?
      b a d c:
        - Which is the better deal, $6 for 3 pens or $8 for 5 pens?
        - Is it better value to pay £4 for 10 eggs or £3 for 6 eggs?
  add_to_both:
    slots: {first: number, second: number, extra: number}
    says: You add {extra} to both parts of {first}:{second}. Is {c}:{d} the same ratio?
    finds: {c: '{first} + {extra}', d: '{second} + {extra}'}
    problem: Compare the ratios {first}:{second} and {c}:{d}
    story: true
    claims: {'=': 'Yes', <: 'No', '>': 'No'}
    replies: {'=': 'Yes, it''s still the same.', <: 'No, it''s different now.', '>': 'No, it''s different now.'}
    working:
      sound: It makes {c}:{d}. I checked whether both parts got timesed by the same number.
      ratio-by-adding: They both went up by {extra}, so the gap hasn't changed.
      scaling-is-doubling: It makes {c}:{d}. I checked whether the {second} had gone to two lots.
      build-up-then-add: I looked for whole batches in {c}:{d}. Any odd bit just goes on both.
    wordings:
      all:
        - My drink is 2 cups juice and 3 cups water. I add one more cup of each. Does it taste the same?
        - Take 3:5 and add 2 to both sides. Is it still equivalent?
        - The paint is 1 red to 4 white, and I put in 3 more tins of both. Is the colour the same?
        - If I have 4:5 and add 2 to each, do I get the same ratio?
        - Start with 1 cup juice and 3 cups water. Add 5 cups to each. Same taste?
      extra first second:
        - If I add 4 to each part of 2:7, is it the same ratio?
        - Can I add 1 to both numbers in 3:4 and keep the ratio?
  scale:
    slots: {first: number, second: number, by: number}
    says: What is {first}:{second} scaled by {by}?
    problem: Scale {first}:{second} by {by}
    working:
      sound: I timesed the {first} and the {second} by that number.
      ratio-by-adding: Scaling up is making them both more, so I put the same on the {first} and the {second}.
      scaling-is-doubling: Bigger is two lots and smaller is half, so that's what I did to the {first} and the {second}.
    wordings:
      all:
        - Scale 3:4 up by a factor of 5.
        - Make the ratio 2:5 4 times as big.
        - The recipe is 2 cups of juice and 3 cups of water. How much of each for 4 batches?
        - Multiply 3:5 by 6.
        - What do you get if you times 1:4 by 3?
      by first second:
        - What is 3 times the recipe 2:5?
        - I want 5 batches of 2 red to 3 blue. How much of each do I need?
  scale_in_words:
    extends: scale
    slots: {first: number, second: number, how: scaling}
    says: What is {first}:{second} when it is {how}?
    problem: Scale {first}:{second} by {how.by}
    wordings:
      all:
        - If I triple 2:5 what do I get?
        - Double the ratio 3:4.
        - A recipe has 4 eggs and 6 cups of flour. If you halve it, how much of each?
        - How much of each do I need to triple a mix of 2 cups juice and 3 cups water?
        - What's 2:7 doubled?
        - What is 6:10 halved?
      how:
        - What do you get if you triple that ratio?
  factor:
    slots:
      a: {type: number, label: 'First ratio, first part'}
      b: {type: number, label: 'First ratio, second part'}
      c: {type: number, label: 'Second ratio, first part', like: a}
      d: {type: number, label: 'Second ratio, second part', like: b}
    says: What is the scale factor from {a}:{b} to {c}:{d}?
    problem: The scale factor from {a}:{b} to {c}:{d}
    working:
      sound: '{a} × {answer} is {c}, and {b} × {answer} is {d}.'
      ratio-by-adding: From {a} to {c} is a change of {answer}.
      scaling-is-doubling: Bigger is two lots and smaller is half, so it's {answer}.
      build-up-then-add: I counted what I could from {a} to {c}, and sorted out the odd bit after.
    wordings:
      all:
        - What's the scale factor from 2:3 to 8:12?
        - What do you multiply 4:6 by to get 10:15?
        - How many times bigger did it get, going from 1:3 to 5:15?
  simplify:
    slots: {first: number, second: number}
    says: Simplify the ratio {first}:{second}.
    problem: Simplify {first}:{second}
    story: true
    working:
      sound: I looked for the biggest number that goes into {first} and {second}, and divided both by it.
      ratio-by-adding: I took the same off the {first} and the {second}, to get as low as it goes.
      scaling-is-doubling: I halved the {first} and the {second} for as long as they'd both halve.
    wordings:
      all:
        - Can you simplify 12:18?
        - Write 15 to 25 in its simplest form.
        - Reduce the ratio 9:6 to lowest terms.
        - There are 10 boys and 15 girls. What is the ratio of boys to girls in simplest form?
        - Write 6:15 as simply as you can.
        - What is 20:8 in its simplest form?
        - Can 4:10 be made simpler?
  equivalent:
    slots: {first: number, second: number}
    says: Give a ratio equivalent to {first}:{second}.
    finds: {c: '{first} × 2', d: '{first} : {second} = {c} : ?'}
    problem: '{d}'
    claims: {any: '{c}:{d}'}
    replies: {any: '{c}:{d} is one.'}
    working:
      sound: I did two lots of {first} and two lots of {second}.
      ratio-by-adding: I put {first} on each of them.
    wordings:
      all:
        - Give me another ratio that is equivalent to 2:3.
        - Can you write a ratio equal to 3 to 5?
        - Tell me a different mix that tastes the same as 2 juice and 5 water.
        - How would you make a bigger batch of 3 cups of juice and 4 cups of water?
  share_in_ratio:
    title: Share in a ratio
    slots:
      amount: {type: number, label: The amount}
      first: {type: number, label: First part}
      second: {type: number, label: Second part}
    says: Share {amount} in the ratio {first}:{second}.
    problem: Share {amount} in the ratio {first}:{second}
    finds: {batch: '{first} + {second}', times: '{amount} ÷ {batch}'}
    story: true
    replies: {any: 'The two shares are {answer}.'}
    working:
      sound: '{first} and {second} make {batch}. {batch} × {times} is {amount}, so I timesed both by {times}.'
      ratio-by-adding: '{first} and {second} make {batch}. I changed them both by the same until they made {amount}.'
      scaling-is-doubling: '{first} and {second} make {batch}, and {amount} is the other size of batch. Bigger is two lots and smaller is half.'
      build-up-then-add: '{first} and {second} make {batch}. I did the whole lots of that, and split any odd bit equally.'
    wordings:
      all:
        - Share 20 sweets in the ratio 2:3
        - Split $35 between Ann and Bob in the ratio 3 to 4. How much does each get?
        - A class of 30 has boys and girls in the ratio 2:3. How many of each?
        - I want 20 cups of drink altogether, mixed 2 parts juice to 3 parts water. How much of each?
        - Jo and Ali share 24 stickers 1:2. How many each?
        - Divide 50 into the ratio 2:3.
      first second amount:
        - Juice and water are mixed 1:4. I need 15 cups in total. How much of each?
        - Two friends share in the ratio 3:5 and there are 40 marbles altogether. How many does each get?
  fraction_of_mix:
    slots: {first: number, second: number}
    says: In {first}:{second}, what fraction of the total is each part?
    finds: {total: '{first} + {second}', other: '{second} as a fraction of {total}'}
    problem: '{first} as a fraction of {total}'
    replies: {any: 'It''s {total} altogether, so the first part is {answer} and the second is {other}.'}
    working: {sound: 'I added {first} and {second} to get the whole.'}
    wordings:
      all:
        - If juice to water is 2:3, what fraction of the drink is juice?
        - In the ratio 1:4, what fraction of the whole is each part?
        - There are 3 red for every 5 blue. What fraction are blue?
  meaning:
    slots: {first: number, second: number}
    says: What does {first}:{second} mean?
    problem: '{first} + {second}'
    replies: {any: 'It''s {first} of the first thing to {second} of the second, so {answer} parts altogether.'}
    working: {sound: You read the two dots as “to”.}
    wordings:
      all:
        - What does the ratio 2:3 mean?
        - Explain in your own words what 3 to 5 tells you.
        - How many parts are there in 4:1?
  unit_rate:
    slots: {count: number, total: number}
    says: If {count.told} goes with {total.told}, what goes with 1?
    problem: "{count}:{total} = 1:?"
    story: true
    unit: total
    working:
      sound: I shared the {total} out by {count}.
      ratio-by-adding: I counted {count} down to 1, and changed the {total} by the same.
      scaling-is-doubling: Bigger is two lots and smaller is half, so {total} goes to {answer}.
    wordings:
      all:
        - What's the unit rate if 3 pens cost 12 dollars?
        - 5 tickets cost £20. What is the price per ticket?
        - With 2 cups of juice to 8 cups of water, how much water is there for each cup of juice?
      total count:
        - A car goes 150 miles in 3 hours. What is the unit rate?
        - It is $10 for 4 kg. How much is that per kg?
unread:
  - If 3 workers take 6 days, how long do 9 workers take?
  - 4 painters paint a house in 6 hours. How long would 8 painters take?
  - 2 taps fill a bath in 10 minutes. How long do 5 taps take to fill it?
  - 3 shirts take 2 hours to dry. How long do 6 shirts take to dry?
  - Tom is 4 and his sister is 6. When Tom is 8, how old will she be?
  - Sue and Jo run at the same speed. When Sue has run 9 laps, Jo has run 3 laps. When Jo has run 15 laps, how many has Sue?
  - 2 red and 3 blue make purple. I want 20 cups of the same purple. How much red?
  - "Boys to girls is 2:3 and there are 30 children. How many are boys?"
  - "Red to blue is 2:5. There are 9 more blue than red. How many red are there?"
  - "Boys to girls is 3:4 and there are 12 boys. How many children altogether?"
  - "Simplify 4:6:10"
  - "Which is easier, 2:3 or 4:5?"
  - Who is faster, someone who runs 100 m in 20 seconds or 150 m in 25 seconds?
  - Which jug has more water, 2 juice and 3 water or 4 juice and 5 water?
  - I have 4 cups of juice. How much drink is that?
