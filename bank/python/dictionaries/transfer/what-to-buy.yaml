title: What to buy
prompt: |
  `recipe` and `pantry` are dictionaries from an ingredient to a number of grams. The pantry lists only what you have.
  Write `to_buy(recipe, pantry)`, which returns a dictionary of the ingredients that you are short of, each with the grams still needed.
solution: |
  def to_buy(recipe, pantry):
      short = {}
      for ingredient in recipe:
          needed = recipe[ingredient] - pantry.get(ingredient, 0)
          if needed > 0:
              short[ingredient] = needed
      return short
mistake: |
  def to_buy(recipe, pantry):
      short = {}
      for ingredient in recipe:
          needed = recipe[ingredient] - pantry[ingredient]
          if needed > 0:
              short[ingredient] = needed
      return short
values:
  grams: {pick: [50, 100, 150, 200, 250, 300]}
  have: {pick: [flour, oats, honey]}
tests:
  - {call: 'to_buy({"flour": 300, "sugar": 100}, {"flour": 250})', expect: '{"flour": 50, "sugar": 100}'}
  - {call: 'to_buy({"oats": $grams, "honey": $grams}, {$have: $grams})'}
  - {call: 'to_buy({}, {"salt": 5})', expect: "{}", hidden: true}
  - {call: 'to_buy({"salt": 5}, {"salt": 5})', expect: "{}", hidden: true}
  - {call: 'to_buy({"rice": 80}, {})', expect: '{"rice": 80}', hidden: true}
  - {call: 'to_buy({"salt": 5, "rice": 80}, {"salt": 4, "rice": 81})', expect: '{"salt": 1}', hidden: true}
  - {call: 'to_buy({"flour": $grams, "oats": $grams, "honey": $grams}, {$have: $grams})', hidden: true, times: 3}
