# The area and perimeter of rectangles: finding, comparing, enlarging, and working back to a side.
apart: [×]
lexicons:
  inside:
    entries:
      area: [space, space inside, room inside, more room, much room, most room, same room, carpet, grass, turf, paint, tiles, cover, floor space, surface, roomier, "A ="]
  edge:
    entries:
      perimeter: [fence, distance around, distance round, way round, way around, far round, far around, border, edging, outline, ribbon, string, rope, wire, trim, walk around, walk round, "P ="]
  scaling:
    entries:
      doubled: {by: 2, also: [twice]}
      tripled: {by: 3, also: [treble]}
      quadrupled: {by: 4}
      halved: {by: 1/2, also: [halving]}
  # The numbers in these are not measurements.
  squared:
    entries:
      square units: [cm^2, m^2, cm2, m2, ft^2, square cm, square m, sq cm, sq m, sq ft, square metres, square meters, square centimetres, square centimeters, square feet, square inches]
  label:
    entries:
      the shape: [rectangle 1 is, rectangle 2 is, shape 1 is, shape 2 is, "l =", "w ="]
kinds:
  bigger_area:
    title: Compare two areas
    slots:
      degree: {type: degree, label: Which is, default: bigger}
      a: {type: number, label: 'First rectangle, one side'}
      b: {type: number, label: 'First rectangle, other side'}
      c: {type: number, label: 'Second rectangle, one side'}
      d: {type: number, label: 'Second rectangle, other side'}
    says: 'Which rectangle has the {degree} area: {a} by {b}, or {c} by {d}?'
    problem: Compare the areas of {a} by {b} and {c} by {d}
    story: true
    finds: {area: '{a} × {b}', other_area: '{c} × {d}', round: '2 × ({a} + {b})', other_round: '2 × ({c} + {d})'}
    claims: {'>': '{a} by {b}', <: '{c} by {d}', '=': They are the same}
    replies:
      '>': The {a} by {b} one has the {degree} area.
      <: The {c} by {d} one has the {degree} area.
      '=': They have the same area.
    working:
      sound: '{a} × {b} is {area}, and {c} × {d} is {other_area}.'
      same-perimeter-same-area: Going round them, I got {round} and {other_round}. That tells you how much they hold.
      longer-shape-more-area: I pictured {a} by {b} next to {c} by {d}, and looked at which one stretches further.
    wordings:
      all:
        - Which has more area, 4x4 or 2x6?
        - Which is bigger, 2 by 9 or 4 by 5?
        - Which has the smaller area, a 3 by 8 rectangle or a 5 by 5 square?
        - 1 by 10 or 4 by 4?
        - Compare a 6 x 2 rectangle with a 3 x 5 one.
        - Do a 3 by 7 and a 5 by 5 have the same area?
        - Does a 1 by 9 rectangle cover more than a 4 by 6?
        - Rectangle A is 8 cm by 2 cm and rectangle B is 5 cm by 5 cm. Which has more space inside?
        - One garden is 10 m long and 2 m wide, the other is 6 m long and 6 m wide. Which has more grass?
        - Which room needs more carpet, 3 m by 6 m or 4 m by 5 m?
        - Would you rather have a 2 by 8 chocolate bar or a 5 by 5 one?
        - My friend says a 2 by 7 has the same area as a 4 by 5. Is she right?
        - A 2 by 6 and a 4 by 4 have the same perimeter. Do they have the same area?
        - I bend a 5 by 5 loop of wire into a 9 by 1. Does the area change?
      a b c d _:
        - A 3 by 7 and a 5 by 5 both have perimeter 20. Do they have the same area?
        - A 1 by 7 pen and a 4 by 4 pen each use 16 m of fence. Which has more space?
      _ a b c d:
        - With 24 m of fence I can make 6 by 6 or 10 by 2. Which gives more room?
      none:
        - Which one has more area?
        - Do they have the same area?
        - So which of those is smaller in area?
  square_or_oblong:
    extends: bigger_area
    slots: {degree: {type: degree, default: bigger}, a: number, c: number, d: number}
    says: 'Which has the {degree} area: a square of side {a}, or {c} by {d}?'
    problem: Compare the areas of {a} by {a} and {c} by {d}
    finds:
      area: '{a} × {b}'
      other_area: '{c} × {d}'
      round: 2 × ({a} + {b})
      other_round: 2 × ({c} + {d})
      b: '{a}'
    story: false
    wordings:
      all:
        - Which has more area, a square with side 5 or a 2 by 8 rectangle?
        - Is a 4 cm square bigger than a 7 cm by 1 cm rectangle?
      c d a:
        - Which covers more, a 9 by 2 rectangle or a square with sides of 6?
  bigger_perimeter:
    extends: bigger_area
    says: 'Which rectangle has the {degree} perimeter: {a} by {b}, or {c} by {d}?'
    problem: Compare the perimeters of {a} by {b} and {c} by {d}
    replies:
      '>': The {a} by {b} one has the {degree} perimeter.
      <: The {c} by {d} one has the {degree} perimeter.
      '=': They have the same perimeter.
    working: {sound: 'Going round them, I got {round} and {other_round}.'}
    wordings:
      all:
        - Which has the longer perimeter, 4x4 or 2x6?
        - Which has the smaller perimeter, a 3 by 8 rectangle or a 5 by 5 square?
        - Do a 3 by 7 and a 5 by 5 have the same perimeter?
        - Which garden needs more fence, 3 m by 6 m or 4 m by 5 m?
        - Rectangle A is 8 cm by 2 cm and rectangle B is 5 cm by 5 cm. Which has the greater distance around?
        - A 2 by 8 and a 4 by 4 have the same area. Do they have the same perimeter?
      a b c d _:
        - A 3 by 8 and a 4 by 6 both have area 24. Do they have the same perimeter?
      none:
        - Which one has more perimeter?
        - Do they have the same perimeter?
        - So which of those needs less fence?
  each_area:
    slots: {a: number, b: number, c: number, d: number}
    says: Work out the areas of {a} by {b} and {c} by {d}.
    problem: '{a} × {b}'
    finds: {area: '{a} × {b}', other_area: '{c} × {d}', round: '2 × ({a} + {b})', other_round: '2 × ({c} + {d})'}
    replies: {any: 'The {a} by {b} is {area}, and the {c} by {d} is {other_area}.'}
    working: {sound: 'I did {a} × {b} and {c} × {d}, like the formula says.'}
    wordings:
      all:
        - Find the area of a 3 by 4 and a 2 by 6.
        - Calculate both areas, 5 x 5 and 1 x 9.
      none:
        - What is the area of each?
        - Can you work out both areas?
        - What are their areas?
        - What's the area of the first one?
        - And the area of the second rectangle?
  each_perimeter:
    extends: each_area
    says: Work out the perimeters of {a} by {b} and {c} by {d}.
    problem: 2 × ({a} + {b})
    replies: {any: 'The {a} by {b} is {round} round, and the {c} by {d} is {other_round}.'}
    working: {sound: I added up the four sides of each.}
    wordings:
      all:
        - Find the perimeter of a 3 by 4 and a 2 by 6.
        - Calculate both perimeters, 5 x 5 and 1 x 9.
      none:
        - What is the perimeter of each?
        - Can you work out both perimeters?
        - What are their perimeters?
        - What's the perimeter of the first one?
        - What about their perimeters?
  area:
    title: An area
    slots:
      length: {type: number, label: Length, cues: [long, length]}
      width: {type: number, label: Width, cues: [wide, width]}
    says: What is the area of {length.a} by {width} rectangle?
    problem: The area of a {length} by {width} rectangle
    story: true
    replies: {any: 'The area is {answer}[[ square {length.unit}]].'}
    working: {sound: 'I did {length} × {width}, like the formula says.'}
    wordings:
      all:
        - What is the area of a 3 by 5 rectangle?
        - Area of 6x4?
        - l = 9, w = 3, A = ?
        - A rectangle has length 7 cm and width 2 cm. Find its area.
        - A room is 5 m long and 4 m wide. How much carpet do I need?
        - How many squares fit inside a 4 by 6 rectangle?
        - How much space is inside a 5 by 5 square?
        - How many tiles cover a floor that is 8 by 3?
      none:
        - And its area?
        - What is the area of that rectangle?
        - How much space is inside it?
  perimeter:
    title: A perimeter
    extends: area
    says: What is the perimeter of {length.a} by {width} rectangle?
    problem: The perimeter of a {length} by {width} rectangle
    replies: {any: 'The perimeter is {answer}[[ {length.unit}]].'}
    working: {sound: 'I added up {length} + {width} + {length} + {width}.'}
    wordings:
      all:
        - What is the perimeter of a 3 by 5 rectangle?
        - Perimeter of 6x4?
        - l = 9, w = 3, P = ?
        - A rectangle has length 7 cm and width 2 cm. Find its perimeter.
        - A garden is 8 m long and 3 m wide. How much fence do I need?
        - How far is it all the way round a 4 by 6 field?
        - How much ribbon goes around the edge of a 5 by 5 card?
      none:
        - And its perimeter?
        - What is the perimeter of that rectangle?
        - How much fence goes round it?
  area_and_perimeter:
    extends: area
    says: What are the area and the perimeter of {length.a} by {width} rectangle?
    finds: {round: '2 × ({length} + {width})'}
    problem: '{length} × {width}'
    replies: {any: 'The area is {answer} and the perimeter is {round}.'}
    working: {sound: 'I did {length} × {width}, and then {length} + {width} + {length} + {width}.'}
    story: false
    wordings:
      all:
        - Find the area and perimeter of a 4 by 7 rectangle.
        - A rectangle is 6 cm by 2 cm. What are its perimeter and area?
        - Give me both the perimeter and the area for 3 x 3.
  square_area:
    slots: {length: number}
    says: What is the area of a square of side {length}?
    problem: '{length} × {length}'
    replies: {any: 'The area is {answer}[[ square {length.unit}]].'}
    working: {sound: 'I did {length} × {length}.'}
    wordings:
      all:
        - What is the area of a square with side 5?
        - A square has sides of 6 cm. Find its area.
        - How much space is inside a 3 m square?
  square_perimeter:
    slots: {length: number}
    says: What is the perimeter of a square of side {length}?
    problem: 4 × {length}
    replies: {any: 'The perimeter is {answer}[[ {length.unit}]].'}
    working: {sound: 'It''s four sides of {length}.'}
    wordings:
      all:
        - What is the perimeter of a square with side 5?
        - A square has sides of 6 cm. Find its perimeter.
        - How much fence goes round a 3 m square?
  enlarge:
    title: Enlarge a rectangle
    slots:
      length: {type: number, label: Length, cues: [long, length]}
      width: {type: number, label: Width, cues: [wide, width]}
      by: {type: number, label: Multiply every side by, cues: [times, factor]}
    says: You multiply all the sides of {length.a} by {width} rectangle by {by}. What is its area now?
    finds: {area: '{length} × {width}', times: 'The area factor when every side is multiplied by {by}'}
    problem: The area of a shape of area {area} enlarged by {by}
    story: true
    replies: {any: 'It''s {answer}. That''s {times} times as much.'}
    working:
      sound: It was {area}. It grows that many times along and that many times across, so I did {area} × {times}.
      area-scales-like-length: It was {area}. The sides got timesed by {times}, so I timesed the inside by {times} to match.
    wordings:
      all:
        - A 2 by 3 rectangle is enlarged by a scale factor of 4. What is the new area?
        - Take a 4 by 5 photo and make every side 3 times as long. What happens to the area?
        - You multiply all the sides of a 2 by 6 rectangle by 5. What is its area now?
      by length width:
        - If I scale up by 3, what is the area of a 2 by 5 rectangle?
  enlarge_in_words:
    extends: enlarge
    slots:
      length: {type: number, label: Length, cues: [long, length]}
      width: {type: number, label: Width, cues: [wide, width]}
      how: scaling
    says: All the sides of {length.a} by {width} rectangle are {how}. What is its area now?
    finds: {area: '{length} × {width}', times: 'The area factor when every side is multiplied by {how.by}'}
    problem: The area of a shape of area {area} enlarged by {how.by}
    wordings:
      all:
        - If I double the sides of a 3 by 4 rectangle, what is the new area?
        - A garden is 2 m by 5 m. I triple both the length and the width. What happens to the area?
        - Take a 6 by 4 and halve every side. Does the area halve?
      how:
        - Now double both its sides. What is the new area?
  enlarge_area:
    extends: enlarge
    slots: {area: {type: number, cues: [area]}, by: {type: number, cues: [times, factor]}}
    says: You multiply all the sides of a rectangle with area {area} by {by}. What is its area now?
    finds: {times: 'The area factor when every side is multiplied by {by}'}
    story: false
    wordings:
      all:
        - A shape with area 10 is enlarged by scale factor 3. What is the new area?
        - A rug covers 6 square metres. I make each side 4 times longer. How much does it cover now?
  enlarge_area_in_words:
    extends: enlarge_in_words
    slots: {area: number, how: scaling}
    says: All the sides of a rectangle with area {area} are {how}. What is its area now?
    finds: {times: 'The area factor when every side is multiplied by {how.by}'}
    wordings:
      all:
        - A rectangle has an area of 12. If I double its sides, what is the new area?
        - A patio takes 20 tiles. How many tiles for one that is twice as long and twice as wide?
        - The area is 5 square cm. I triple the length and the width. What is the area now?
  area_factor:
    slots: {by: number}
    says: You multiply all the sides of a rectangle by {by}. What happens to its area?
    problem: The area factor when every side is multiplied by {by}
    replies: {any: 'The area is {answer} times as big.'}
    working:
      sound: It changes that much along and that much across, so I timesed the number by itself.
      area-scales-like-length: The sides got timesed by {answer}, so I timesed the inside by {answer} to match.
    wordings:
      all:
        - What happens to the area if every side is 3 times as long?
        - If I enlarge a square by a scale factor of 5, how many times bigger is the area?
        - Multiply the length and the width by 10. How does the area change?
  area_factor_in_words:
    extends: area_factor
    slots: {how: scaling}
    says: All the sides of a rectangle are {how}. What happens to its area?
    problem: The area factor when every side is multiplied by {how.by}
    wordings:
      all:
        - Does the area double when you double the sides?
        - What happens to the area if you double all the sides?
        - If I triple both the length and the width, how many times bigger is the area?
        - A square's sides are halved. How does the space inside change?
        - If a photo is twice as long and twice as wide, is it twice as big?
        - My friend says doubling the side of a square doubles its area. Do you agree?
  stretch:
    slots: {how: scaling}
    says: Only one side of a rectangle is {how}. What happens to its area?
    problem: The area factor when one side is multiplied by {how.by}
    replies: {any: 'The area is {answer} times as big.'}
    working: {sound: 'Only one side changed, so I timesed by {how.by} once.'}
    wordings:
      all:
        - If I double only the length of a rectangle what happens to its area?
        - Triple the width but keep the length the same. How does the area change?
        - What happens to the area if you double just one side?
        - If you double the length, does the area double?
  perimeter_factor:
    slots: {how: scaling}
    says: All the sides of a rectangle are {how}. What happens to its perimeter?
    problem: The perimeter factor when every side is multiplied by {how.by}
    replies: {any: 'The perimeter is {answer} times as long.'}
    working: {sound: 'Every side is {how}, so the whole way round is too.'}
    wordings:
      all:
        - Does the perimeter double when you double the sides?
        - What happens to the perimeter if you triple all the sides?
        - If I halve both the length and the width, how much fence do I need?
      _ _ how:
        - If I double the sides of a 3 by 4 rectangle, what happens to the perimeter?
  lengthen:
    slots:
      length: {type: number, label: Length, cues: [long, length]}
      width: {type: number, label: Width, cues: [wide, width]}
      extra: number
    says: What is the area of {long.a} by {wide} rectangle?
    finds: {long: '{length} + {extra}', wide: '{width} + {extra}'}
    problem: '{long} × {wide}'
    replies: {any: 'The area is {answer}[[ square {length.unit}]].'}
    working: {sound: 'It''s {long} by {wide} now, so I did {long} × {wide}.'}
    wordings:
      all:
        - A 5 by 2 rectangle gets 3 added to both sides. What is its area now?
      extra length width:
        - If I add 2 to each side of a 3 by 4 rectangle, what's the new area?
  best:
    slots: {round: number}
    says: Which rectangle with a perimeter of {round} has the biggest area?
    finds: {side: '{round} ÷ 4', half: '{round} ÷ 2'}
    problem: The biggest area for a perimeter of {round}
    story: true
    replies: {any: 'The most I can get inside is {answer}[[ square {round.unit}]].'}
    working:
      sound: I made it a square, {side} by {side}. The thinner ones lose squares.
      same-perimeter-same-area: It's {round} round whichever way you bend it, so I just worked out an easy one.
      longer-shape-more-area: I made it as long and thin as I could, so that it reaches furthest.
    wordings:
      all:
        - I have 20 m of fence. What's the biggest area I can enclose?
        - What is the largest area you can make with a perimeter of 24?
        - A farmer has 36 feet of fencing for a pen. What shape gives the most space?
        - With 16 cm of string, which rectangle holds the most?
        - Which rectangle with a perimeter of 40 has the biggest area?
  same_fence:
    slots: {round: number}
    says: If rectangles have a perimeter of {round}, must their areas be the same?
    finds: {a: '{round} ÷ 4', c: '{round} ÷ 8', d: '{c} × 3', area: '{a} × {a}', other_area: '{c} × {d}'}
    problem: Compare the areas of {a} by {a} and {c} by {d}
    story: true
    claims: {'=': The same, <: Not always, '>': Not always}
    replies:
      '=': They all have the same area.
      <: Their areas can be different.
      '>': Their areas can be different.
    working:
      sound: '{a} by {a} has {area} inside, and {c} by {d} only has {other_area}.'
      same-perimeter-same-area: It's {round} round every one of them, so they hold the same.
      longer-shape-more-area: '{c} by {d} stretches further than {a} by {a}, so it has more.'
    wordings:
      all:
        - Two rectangles both have a perimeter of 24 cm. Must they have the same area?
        - Do all rectangles with perimeter 20 have equal areas?
        - Two gardens each use 40 m of fence. Can one have more space than the other?
        - If the perimeter is 16, can you tell what the area is?
  with_area:
    slots: {area: number}
    says: Give some rectangles with an area of {area}.
    problem: '{area} ÷ 2'
    replies: {any: 'You could have 1 by {area}, or 2 by {answer}.'}
    working: {sound: 'I looked for two numbers that times to make {area}.'}
    wordings:
      all:
        - Can you draw me a rectangle with area 12?
        - What rectangles can you make from 24 tiles?
        - Give me the sides of a rectangle that has an area of 20.
  with_perimeter:
    slots: {round: number}
    says: Give a rectangle with a perimeter of {round}.
    problem: The other side of a rectangle of perimeter {round} and side 1
    replies: {any: '1 by {answer} is one.'}
    working: {sound: 'The length and the width have to add up to half of {round}.'}
    wordings:
      all:
        - Can you draw me a rectangle with perimeter 12?
        - Give me the sides of a rectangle that has a perimeter of 20.
        - Make a shape that uses 18 m of fence.
  side_from_area:
    slots: {area: number, side: number}
    says: A rectangle has an area of {area}, and one side is {side}. How long is the other side?
    problem: The other side of a rectangle of area {area} and side {side}
    unit: side
    working: {sound: 'I did {area} ÷ {side}.'}
    wordings:
      all:
        - The area is 24 and the length is 6. What is the width?
        - A room covers 30 square metres and is 5 m wide. How long is it?
      side area:
        - A rectangle is 4 cm wide and its area is 28. How long is it?
  side_from_perimeter:
    slots: {round: number, side: number}
    says: A rectangle has a perimeter of {round}, and one side is {side}. How long is the other side?
    problem: The other side of a rectangle of perimeter {round} and side {side}
    unit: side
    working: {sound: 'I halved {round} and took away {side}.'}
    wordings:
      all:
        - The perimeter is 24 and the length is 8. What is the width?
        - A garden has 30 m of fence and is 5 m wide. How long is it?
      side round:
        - A rectangle is 4 cm wide and its perimeter is 28 cm. How long is it?
  square_from_area:
    slots: {area: number}
    says: A square has an area of {area}. How long is each side?
    problem: The side of a square of area {area}
    working: {sound: '{answer} times itself is {area}.'}
    wordings:
      all:
        - A square has an area of 49. How long is each side?
        - What is the side length of a square that covers 36 square cm?
  square_from_perimeter:
    slots: {round: number}
    says: A square has a perimeter of {round}. How long is each side?
    problem: The side of a square of perimeter {round}
    unit: round
    working: {sound: 'I shared {round} between the four sides.'}
    wordings:
      all:
        - A square has a perimeter of 20. How long is each side?
        - What is the side length of a square made from 36 cm of wire?
unread:
  - What is the area of a triangle with base 4 and height 6?
  - Find the perimeter of a triangle with sides 3, 4 and 5.
  - How big is a circle of radius 3?
  - What is the volume of a 2 by 3 by 4 box?
  - How long is the diagonal of a 3 by 4 rectangle?
  - A rectangle has perimeter 20 and width 4. What is its area?
  - A square has area 36. What is its perimeter?
  - A square has a perimeter of 20. What is its area?
  - Which is longer, 2 by 9 or 4 by 5?
  - Which is wider, a 3 by 8 or a 5 by 6?
  - How much more area does a 5 by 5 have than a 2 by 8?
  - How many 2 by 3 tiles fit in a 4 by 6 rectangle?
  - If I double only the length of a 3 by 4 rectangle, what is the new area?
  - I cut a 2 by 2 corner out of a 6 by 5 rectangle. What area is left?
  - To double the area, what do you do to the sides?
