title: Scale a rectangle
sentence: My students think that doubling the sides of a shape doubles its area.
misconception: doubling-sides-doubles-area
standard: 7.G.A.1
picture: A rectangle that grows from one corner and is tiled with copies of the first rectangle. A dashed outline marks the first area multiplied by the scale factor.
height: 310
controls:
  scale: {label: Multiply each side by, values: [0.5, 1, 1.5, 2, 2.5, 3, 4], start: 1}
  length: {label: First length, range: [1, 10, 1], start: 4}
  width: {label: First width, range: [1, 10, 1], start: 3}
predict:
  ask: A rectangle measures {length} by {width}. You multiply every side by {scale}. What is its area multiplied by?
  at: {scale: 2, length: 4, width: 3}
  options:
    - {say: "Less than {scale}", when: "shown('copies') < scale"}
    - {say: "Exactly {scale}", when: "shown('copies') == scale"}
    - {say: "More than {scale}", when: "shown('copies') > scale"}
  do: Start from {length} by {width}, and drag the corner until each side is multiplied by {scale}.
  why: Count the copies across and the copies down. How does the area depend on the scale factor?
challenges:
  - {ask: Make exactly 9 copies of the first rectangle fit., goal: scale == 3}
  - {ask: Make the new area a quarter of the first area., goal: scale == 0.5}
  - {ask: Turn a first area of 8 into a new area of 50., goal: length * width == 8 and scale == 2.5}
probe:
  belief: shown('copies') == scale
  invariants:
    - {exact: shown('area'), equals: length * width * scale ** 2}
    - {exact: shown('copies'), equals: scale ** 2}
    - {exact: area('scaled') / area('first'), equals: shown('area') / shown('first-area')}
    - {exact: length('scaled') / length('first'), equals: scale}
    - {exact: area('guess') / area('first'), equals: scale}
    - {exact: width('scaled') / height('scaled'), equals: length / width}
matching:
  needs:
    - 'doubl|tripl|trebl|twice|hal[fv]|1/2|scal|enlarg|dilat|similar|bl[eo]w\w* up|times (?:as|the|bigger|larger|longer|wider)|multipl\w+ (?:each|every|all|both|the) (?:\w+ )?(?:side|length|dimension)|area \D*\d.*area \D*\d|resiz|zoom|magnif|\d times|(?:sides?|lengths?) .*(?:longer|bigger|grow|increas)|factor|stretch'
    - 'area|\bsides?\b|dimension|square|rectangle|shape|figure|cover|enlargement|dilation|scale (?:drawing|factor)|\bwid(?:e|th)|pizza|fabric|carpet|paint|paper|til(?:e|ing)|material|turf'
    - '^(?!.*(?:volume|\bcubes?\b))|area'
  numbers:
    - '{length}(?: ?[a-z]+)? (?:by|×) {width}.*?factor (?:of |is )?{scale}'
    - '{length}(?: ?[a-z]+)? (?:by|×) {width}'
    - 'factor (?:of |is )?{scale}'
    - '{scale} times (?:as (?:long|wide)|longer|wider)'
    - '(?:sides?|lengths?|dimensions?|scaled?|enlarged?) (?:up )?by {scale}'
  phrasings:
    - scale factor and area
    - area of similar shapes
    - What happens to the area when you double the sides?
    - They think an enlargement with scale factor 3 has 3 times the area
    - Students double a 3 by 2 rectangle and say the new area is 12
    - Kids use the length scale factor for area in scale drawings
    - Why is the area scale factor the square of the length scale factor?
    - A square with sides twice as long holds twice as much, according to my class
    - Tripling the dimensions makes the area nine times as big
    - Halving the sides halves the area
    - the effect of a dilation on area
    - They expect a photo enlarged to twice the width and height to cover twice as much paper
    - Lengths scale by k but areas scale by k squared
    - How many copies of a rectangle fit inside its enlargement?
    - Year 9 forget to square the scale factor for the areas of similar figures
    - A 2 by 2 square has area 4, so Ruben says a 4 by 4 has area 8
    - A room twice as long and twice as wide needs twice the tiles, they say
    - Let them enlarge a rectangle and count how many of the original fit in it
    - A 16 inch pizza is twice as much food as an 8 inch one, they think
    - We scaled a mural up by three and they bought three times the paint
    - The area of a similar figure grows with the square of the ratio of the sides
    - They shrink a picture to half its width and height and expect half the area
    - On a plan at 1 to 10 they multiply the area by 10
    - Four copies appear when each side is doubled, and it surprises them every time
    - linear scale factor versus area scale factor
    - Make each edge of the lawn three times as long and they want three times the seed
    - Area grows at the same rate as length, in their heads
    - blowing up an image on the photocopier to 200% and the ink that it uses
    - Seventh grade scale copies and their areas
    - Side lengths times 5 means area times 5, says Lou
    - They believe that if lengths go up by some factor then area goes up by that factor
    - A poster twice as tall and twice as wide should cost double to print, they say
    - A half-scale model flag needs half the cloth, says Wes
    - Similar triangles with sides in the ratio 1:3 have areas in the ratio 1:3
    - We doubled the plan of the sandpit and they were shocked that it took four covers
    - A 20 cm tin holds twice the brownies of a 10 cm tin
    - k versus k squared
    - the illusion of linearity in enlarging a figure
    - A screen with double the width and height has double the pixels, they think
    - Could they stretch a mat in both directions and count the small mats that cover it?
    - Sides 4 times longer, so the area goes from 6 to 24
    - To get twice the floor space they double both measurements
    - For the school play they made the banner twice as long and twice as tall and bought double the felt. They were furious when it covered only half and blamed the shop.
