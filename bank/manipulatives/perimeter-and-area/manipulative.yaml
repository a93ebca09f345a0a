title: One fence, many pens
sentence: My students think that rectangles with the same perimeter must have the same area.
misconception: same-perimeter-same-area
standard: 3.MD.D.8
picture: A rectangular pen filled with metre squares, a dashed outline of the first pen, and the fence laid out straight below.
height: 306
controls:
  width: {label: Width of the pen, range: [1, 10, 1], start: 1, unit: m}
  perimeter: {label: Length of the fence, range: [12, 40, 2], start: 24, unit: m}
predict:
  ask: A rectangular pen has {perimeter} m of fence. Its width goes from 1 m to {width} m, with the same fence. What happens to its area?
  at: {perimeter: 24, width: 4}
  options:
    - {say: It gets smaller, when: "shown('area') < shown('first-area')"}
    - {say: It stays the same, when: "shown('area') == shown('first-area')"}
    - {say: It gets bigger, when: "shown('area') > shown('first-area')"}
  do: With {perimeter} m of fence, drag the corner until the pen is {width} m wide.
  why: Both pens use the same fence. Which squares were lost, and which were gained?
challenges:
  - {ask: "With 24 m of fence, make a pen with an area of 20 m².", goal: perimeter == 24 and width * (12 - width) == 20}
  - {ask: Make the largest area that you can with 20 m of fence., goal: perimeter == 20 and width == 5}
  - {ask: "Make an area of 36 m² with more than 24 m of fence.", goal: perimeter > 24 and width * (perimeter / 2 - width) == 36}
probe:
  belief: shown('area') == shown('first-area')
  invariants:
    # A remix may add lengths of fence, but a shorter one cannot make the prediction's pen, 4 m wide, any bigger.
    - {bounded: shown('perimeter'), between: [12, 1000]}
    - {exact: shown('perimeter'), equals: perimeter}
    - {exact: shown('area'), equals: width * (perimeter - 2 * width) / 2, when: 2 * width < perimeter}
    - {exact: shown('first-area'), equals: (perimeter - 2) / 2}
    - {bounded: shown('area'), between: [1, (perimeter / 4) ** 2]}
    - {exact: area('pen') / height('first') ** 2, equals: shown('area')}
    - {exact: length('fence') / height('first'), equals: perimeter}
    - {exact: length('pen'), equals: length('first')}
    - {constant: width('straight')}
matching:
  needs:
    - 'perimeter|fenc|\b(?:string|rope|loop|border|wire|wool|yarn|ribbon|boundary|edging|outline)\b|(?:distance|way|length|\d+(?: \w+)?) a?round\b|\b(?:edge|outside)\b.*\b(?:inside|area)|enclos|surround|\bframe|\btrim\b|\bedges?\b|hedge|panels|mesh|skirting|\ba?round\b|\d (?:×|by) \d.*\barea\b.*\d (?:×|by) \d'
    - '^(?!.*(?:circle|circumference|triangle|pendulum))|rectangle'
  numbers:
    - 'perimeters? (?:of |is |are |= ?|at )?{perimeter}(?! ?(?:by|×))'
    - '(?<!by )(?<!× ){perimeter}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? (?:of |long )?(?:fenc|string|rope|wire|wool|yarn|edging|perimeter|loop|border|(?:all the way )?a?round)'
    - '(?:fence|string|rope|loop) (?:of |is )?{perimeter}'
  phrasings:
    - perimeter and area
    - area versus perimeter of rectangles
    - Same perimeter, different area
    - Kids mix up area and perimeter
    - They think that if the perimeter stays the same, the area cannot change
    - Show all the rectangles with a perimeter of 24 and compare their areas
    - A farmer has 20 metres of fencing. Which pen gives the most space?
    - Students say a 1 by 11 and a 6 by 6 rectangle cover the same amount because the perimeters match
    - Which rectangle has the biggest area for a fixed perimeter?
    - My class believes a bigger perimeter always means a bigger area
    - They count the squares inside when I ask for the distance around
    - A loop of string holds the same space whatever rectangle you pull it into
    - Why does a square enclose more than a long thin rectangle with the same fence?
    - Year 4 keep assuming that you can work out the area just from the perimeter
    - maximising the area of a garden with a fixed border
    - Zoe says a 3 by 7 and a 4 by 6 have equal areas since each is 20 all the way round
    - Every group gets the same length of wool, and they assume that they will all surround the same number of squares
    - Let them reshape a rectangle while its perimeter is locked
    - With 36 feet of chicken wire, any coop is as roomy as any other, they say
    - They think the outside length decides the inside space
    - Two fields need the same amount of fence, so they must feed the same number of sheep
    - the difference between the distance round a shape and the space inside it
    - Long and skinny or nearly square, which playground is larger for the same boundary?
    - They add the sides when I ask for area and multiply when I ask for perimeter
    - "A dog pen from 12 panels: what shape gives the most room?"
    - Does equal perimeter mean equal area?
    - "Third grade: rectangles with the same perimeter and different areas"
    - A ribbon goes round two different cards exactly, so they say the cards are the same size
    - edging a vegetable patch to get the most soil
    - Area must go up and down with perimeter, they believe
    - A 1x9 has more area than a 4x5 because 20 is more than 18, says Tia
    - 2 by 8 and 5 by 5 both take 20 sticks, so they hold the same number of tiles
    - If it takes as long to walk round two fields then they have the same amount of grass
    - The rabbit gets the same room however we arrange the panels, they say
    - Two rooms with equal skirting board need equal carpet
    - Squash the frame flatter and the inside stays the same, they think
    - More edge always means more inside, to them
    - a fixed length of rope on a geoboard
    - Could they drag the corner of a paddock and keep the fence the same length?
    - Rectangles of equal area must be equally far round, he says
    - "Forty metres of hedge: which plot is best?"
    - They think that knowing the distance around tells you how much is covered
    - Each table got the same strip of edging to lay out a flower bed. They didn't bother comparing, as they took it for granted that every bed would fit the same number of plants.
    - A 3x11 is bigger inside than a 6x7 since 28 is more than 26, he says
    - Every team had the same piece of string to enclose as many squares as they could, and they said it was bound to be a draw
