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
  because: The taste depends on how much water there is for each cup of juice. The same extra cups are a bigger change to the smaller amount than to the larger one. To keep the taste, multiply both amounts by the same number, as if you were making more batches.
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
