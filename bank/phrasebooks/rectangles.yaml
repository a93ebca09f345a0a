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
  everything:
    entries:
      all the sides: [both sides, every side, each side, all sides, length and width, length and the width, width and length, width and height, both dimensions]
  # The numbers in these are not measurements.
  squared:
    entries:
      square units: [cm^2, m^2, cm2, m2, ft^2, square cm, square m, sq cm, sq m, sq ft, square metres, square meters, square centimetres, square centimeters, square feet, square inches]
  label:
    entries:
      rectangle 1 is: [rectangle 2 is, shape 1 is, shape 2 is, "l =", "w ="]
kinds:
  # Here it is never bare numbers that "Which is bigger?" follows up.
  compare: {slots: {}}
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
        - Which covers more ground, a field 30 m by 10 m or a field 20 m by 20 m?
        - One table is 6 ft by 2 ft and one is 4 ft by 3 ft. Which has the larger surface?
        - Is a 2 by 10 rectangle bigger than a 5 by 5 square?
        - Which takes more paint, a wall 3 m by 8 m or one 5 m by 6 m?
        - Which is the larger piece of paper, 10 cm by 3 cm or 7 cm by 6 cm?
        - Here are two rectangles, 4 x 7 and 2 x 9. Are their areas equal?
        - Which holds more squares, 3 by 6 or 2 by 7?
      a b c d _:
        - A 3 by 7 and a 5 by 5 both have perimeter 20. Do they have the same area?
        - A 1 by 7 pen and a 4 by 4 pen each use 16 m of fence. Which has more space?
        - Sam says 1 by 5 and 3 by 3 have the same area because both perimeters are 12. Do you agree?
        - 4 by 6 and 2 by 8 are both 20 around. Which has the bigger area?
      _ a b c d:
        - With 24 m of fence I can make 6 by 6 or 10 by 2. Which gives more room?
        - A gardener has 16 m of fencing. He could build a 4 by 4 run or a 1 by 7 run. Which gives the hens more space?
        - I have 28 m of rope to mark out a 7 by 7 plot or a 4 by 10 plot. Which holds more grass?
      none:
        - Which one has more area?
        - Do they have the same area?
        - So which of those is smaller in area?
        - Which is smaller?
        - So which one is bigger?
        - Are they the same size?
        - Which has more space?
        - Are the areas equal?
        - Are their areas the same?
        - And do they have the same area too?
        - Same area as well?
  square_or_oblong:
    extends: bigger_area
    slots: {degree: {type: degree, default: bigger}, a: number, c: number, d: number}
    says: 'Which has the {degree} area: a square of side {a}, or {c} by {d}?'
    problem: Compare the areas of {a} by {a} and {c} by {d}
    finds:
      b: '{a}'
      area: '{a} × {b}'
      other_area: '{c} × {d}'
      round: 2 × ({a} + {b})
      other_round: 2 × ({c} + {d})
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
        - Which is further round, 10 by 2 or 6 by 5?
        - Is the perimeter of a 1 by 8 more than the perimeter of a 4 by 4?
        - Which picture needs a longer frame, 5 x 7 or 4 x 9?
      a b c d _:
        - A 3 by 8 and a 4 by 6 both have area 24. Do they have the same perimeter?
      none:
        - Which one has more perimeter?
        - Do they have the same perimeter?
        - So which of those needs less fence?
        - Are the perimeters equal?
        - Are their perimeters the same?
        - Is it the same distance around both?
  area:
    title: An area
    slots:
      a: {type: number, label: Length, cues: [long, length]}
      b: {type: number, label: Width, cues: [wide, width]}
    says: What is the area of {a.a} by {b} rectangle?
    problem: The area of a {a} by {b} rectangle
    story: true
    replies: {any: 'The area is {answer}[[ square {a.unit}]].'}
    working: {sound: 'I did {a} × {b}, like the formula says.'}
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
        - length 6 width 5, area?
        - What area does a 9 m by 2 m patio have?
        - A lawn measures 10 m by 6 m. How much grass is there?
        - The sides are 4 and 11. What is the area?
        - Work out the area, 8 cm by 3 cm.
        - How big is a 2 by 7 rectangle?
        - What is the area of a rectangle that is 8 long and 5 wide?
      _ a b:
        - How many 1 cm squares fit in a 4 cm by 5 cm rectangle?
  perimeter:
    title: A perimeter
    extends: area
    says: What is the perimeter of {a.a} by {b} rectangle?
    problem: The perimeter of a {a} by {b} rectangle
    replies: {any: 'The perimeter is {answer}[[ {a.unit}]].'}
    working: {sound: 'I added up {a} + {b} + {a} + {b}.'}
    wordings:
      all:
        - What is the perimeter of a 3 by 5 rectangle?
        - Perimeter of 6x4?
        - l = 9, w = 3, P = ?
        - A rectangle has length 7 cm and width 2 cm. Find its perimeter.
        - A garden is 8 m long and 3 m wide. How much fence do I need?
        - How far is it all the way round a 4 by 6 field?
        - How much ribbon goes around the edge of a 5 by 5 card?
        - length 6 width 5, perimeter?
        - How much fencing for a 9 by 4 yard?
        - A lawn measures 10 m by 6 m. How much edging does it need?
        - The sides are 4 and 11. What is the perimeter?
        - Work out the perimeter, 8 cm by 3 cm.
        - What is the distance around a 2 by 7 rectangle?
        - If I walk around a 50 m by 20 m pitch, how far do I go?
        - What is the perimeter of a rectangle that is 8 long and 5 wide?
  area_and_perimeter:
    extends: area
    says: What are the area and the perimeter of {a.a} by {b} rectangle?
    finds: {round: '2 × ({a} + {b})'}
    problem: '{a} × {b}'
    replies: {any: 'The area is {answer} and the perimeter is {round}.'}
    working: {sound: 'I did {a} × {b}, and then {a} + {b} + {a} + {b}.'}
    story: false
    wordings:
      all:
        - Find the area and perimeter of a 4 by 7 rectangle.
        - A rectangle is 6 cm by 2 cm. What are its perimeter and area?
        - Give me both the perimeter and the area for 3 x 3.
  square_area:
    slots: {a: number}
    says: What is the area of a square of side {a}?
    problem: '{a} × {a}'
    replies: {any: 'The area is {answer}[[ square {a.unit}]].'}
    working: {sound: 'I did {a} × {a}.'}
    wordings:
      all:
        - What is the area of a square with side 5?
        - A square has sides of 6 cm. Find its area.
        - How much space is inside a 3 m square?
        - Each side of a square is 8. What's the area?
        - Area of a 7 cm square?
  square_perimeter:
    slots: {a: number}
    says: What is the perimeter of a square of side {a}?
    problem: 4 × {a}
    replies: {any: 'The perimeter is {answer}[[ {a.unit}]].'}
    working: {sound: 'It''s four sides of {a}.'}
    wordings:
      all:
        - What is the perimeter of a square with side 5?
        - A square has sides of 6 cm. Find its perimeter.
        - How much fence goes round a 3 m square?
        - Each side of a square is 8. What's the perimeter?
        - Perimeter of a 7 cm square?
  enlarge:
    title: Enlarge a rectangle
    slots:
      a: {type: number, label: Length, cues: [long, length]}
      b: {type: number, label: Width, cues: [wide, width]}
      by: {type: number, label: Multiply every side by, cues: [times, factor]}
    says: You multiply all the sides of {a.a} by {b} rectangle by {by}. What is its area now?
    finds: {area: '{a} × {b}', times: 'The area factor when every side is multiplied by {by}'}
    problem: The area of a shape of area {area} enlarged by {by}
    story: true
    replies: {any: 'It''s {answer}. That''s {times} times as much.'}
    working:
      sound: It was {area}. The length and the width both change, so I timesed by the number twice. That's {area} × {times}.
      area-scales-like-length: It was {area}. The sides got timesed by {times}, so I timesed the inside by {times} to match.
    wordings:
      all:
        - A 2 by 3 rectangle is enlarged by a scale factor of 4. What is the new area?
        - Take a 4 by 5 photo and make every side 3 times as long. What happens to the area?
        - You multiply all the sides of a 2 by 6 rectangle by 5. What is its area now?
        - A picture is 4 by 6. I enlarge it by scale factor 3. New area?
        - Scale a 1 by 4 rectangle by a factor of 2. What is the area?
        - A 3 x 3 square has its sides made 5 times bigger. What's the area?
      by a b:
        - If I scale up by 3, what is the area of a 2 by 5 rectangle?
  enlarge_in_words:
    extends: enlarge
    slots:
      a: {type: number, label: Length, cues: [long, length]}
      b: {type: number, label: Width, cues: [wide, width]}
      how: scaling
    says: All the sides of {a.a} by {b} rectangle are {how}. What is its area now?
    finds: {area: '{a} × {b}', times: 'The area factor when every side is multiplied by {how.by}'}
    problem: The area of a shape of area {area} enlarged by {how.by}
    claims: {any: '{times}'}
    wordings:
      all:
        - If I double the sides of a 3 by 4 rectangle, what is the new area?
        - A garden is 2 m by 5 m. I triple both the length and the width. What happens to the area?
        - Take a 6 by 4 and halve every side. Does the area halve?
        - A rectangle is 5 by 2. Double both sides. What's the area now?
        - What's the area of a 2 x 6 after doubling its length and width?
        - A 3 by 3 square has its sides doubled. What is the area?
        - A 2 by 5 rug is made twice as long and twice as wide. What's its area?
      how:
        - Now double both its sides. What is the new area?
        - Now double the length and the width of it. What's the area?
        - What is its area if you triple its sides?
        - Double that rectangle's sides. What area do you get?
        - If I double both of its sides, what's the new area?
      a b _ how:
        - A 3 by 5 rectangle has an area of 15. If I double both sides, what is the area?
        - The area of a 2 by 4 is 8. What will it be if I triple the length and width?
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
    claims: {}
    slots: {area: number, how: scaling}
    says: All the sides of a rectangle with area {area} are {how}. What is its area now?
    finds: {times: 'The area factor when every side is multiplied by {how.by}'}
    wordings:
      all:
        - A rectangle has an area of 12. If I double its sides, what is the new area?
        - A patio takes 20 tiles. How many tiles for one that is twice as long and twice as wide?
        - The area is 5 square cm. I triple the length and the width. What is the area now?
        - If the area is 6 and I double the sides, what's the area?
        - Its area is 9. Triple the sides. What is the new area?
  area_factor:
    slots: {by: number}
    says: You multiply all the sides of a rectangle by {by}. What happens to its area?
    problem: The area factor when every side is multiplied by {by}
    replies: {any: 'The area is {answer} times as big.'}
    working:
      sound: The length and the width both change, so I timesed the number by itself.
      area-scales-like-length: The sides got timesed by {answer}, so I timesed the inside by {answer} to match.
    wordings:
      all:
        - What happens to the area if every side is 3 times as long?
        - If I enlarge a square by a scale factor of 5, how many times bigger is the area?
        - Multiply the length and the width by 10. How does the area change?
        - If I make all the sides 4 times longer, how much bigger does the area get?
        - The sides get 5 times bigger. Does the area get 5 times bigger?
        - What does a scale factor of 3 do to the area?
        - If you scale a rectangle by 3, what happens to the area?
        - A shape is enlarged by 2. How does its area change?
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
        - What happens to the area when both sides are doubled?
        - Double both sides. What does the area do?
        - If every side of a rectangle triples, does the area triple?
        - If you double the length and width, what happens to the area?
        - Does doubling the sides double the area?
        - Would tripling every side triple the area?
        - What if I doubled the sides?
        - And if the sides were halved?
        - If the sides are doubled, is the area doubled too?
        - What happens to a rectangle's area if I double its length and width?
        - Triple the length and width of a rectangle. What happens to its area?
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
        - What if I only double the width?
        - What if just the length is tripled?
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
        - If the sides are doubled, what does the perimeter do?
        - Double the length and width. Is the perimeter doubled?
      _ _ how:
        - If I double the sides of a 3 by 4 rectangle, what happens to the perimeter?
  lengthen:
    slots:
      a: {type: number, label: Length, cues: [long, length]}
      b: {type: number, label: Width, cues: [wide, width]}
      extra: number
    says: What is the area of {long.a} by {wide} rectangle?
    finds: {long: '{a} + {extra}', wide: '{b} + {extra}'}
    problem: '{long} × {wide}'
    replies: {any: 'The area is {answer}[[ square {a.unit}]].'}
    working: {sound: 'It''s {long} by {wide} now, so I did {long} × {wide}.'}
    wordings:
      all:
        - A 5 by 2 rectangle gets 3 added to both sides. What is its area now?
      extra a b:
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
      '=': Rectangles with that perimeter all have the same area.
      <: Rectangles with that perimeter can have different areas.
      '>': Rectangles with that perimeter can have different areas.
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
        - Two fields both have 60 m of fence. Do they have the same area?
        - Two shapes have the same perimeter, 30 cm. Are their areas equal?
        - I make different rectangles from 20 cm of string. Is the area always the same?
        - A rectangle has perimeter 18. What is its area?
        - Two rectangles each have a perimeter of 28. Do they have to have the same area?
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
        - Name a rectangle with an area of 18.
        - Can you make a rectangle whose area is 30?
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
        - A rectangle has area 18 and width 3. How long is it?
        - If the area is 40 and one side is 8, what's the other side?
        - A rectangle has an area of 36 and a length of 9. What's the width?
        - The area of a rectangle is 21 and its width is 3 cm. Find the length.
        - Area 15, length 5, what is the missing side?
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
        - A rectangle has perimeter 18 and width 3. How long is it?
        - If the perimeter is 40 and one side is 8, what's the other side?
        - A rectangle has a perimeter of 26 and a length of 9. What's the width?
        - The perimeter of a rectangle is 20 cm and its width is 3 cm. Find the length.
        - Perimeter 14, length 5, what is the missing side?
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
        - The area of a square is 25. What's the side?
        - If a square's area is 64, how long is one side?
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
        - The perimeter of a square is 28. What's the side?
        - If a square's perimeter is 12 cm, how long is one side?
  enlarge_square:
    extends: enlarge_in_words
    claims: {}
    slots: {a: number, how: scaling}
    says: The sides of a square of side {a} are {how}. What is its area now?
    finds: {area: '{a} × {a}', times: 'The area factor when every side is multiplied by {how.by}'}
    wordings:
      all:
        - A square has side 4. I double the side. What's the new area?
        - If you triple the sides of a 2 cm square, what is its area?
        - Take a square with sides of 6 and halve them. What happens to the area?
  times_area:
    slots: {a: number, b: number, c: number, d: number}
    says: How many times the area of {a.a} by {b} rectangle is {c.a} by {d} one?
    finds:
      by: The scale factor from {a}:{b} to {c}:{d}
    problem: The area factor when every side is multiplied by {by}
    replies: {any: 'It has {answer} times as much.'}
    working:
      sound: It's {by} times along and {by} times across, and {by} × {by} is {answer}.
      area-scales-like-length: The sides are {by} times as long, so the inside goes up to match.
    wordings:
      all:
        - One photo is 2 by 3 and another is 4 by 6. How many times bigger is the area?
        - I enlarge a 3 by 5 to a 9 by 15. How many times as much area does it have?
        - A 2 by 2 square grows to 4 by 4. Does the area double?
        - A mat is 2 ft by 5 ft. Another mat is 6 ft by 15 ft. How many times bigger is its area?
        - Compare 1 by 4 with 2 by 8. How many times as big is the area?
      c d a b:
        - How many times bigger is an 8 by 12 than a 4 by 6?
  # These two follow up a question about one rectangle or two.
  each_area:
    slots: {a: number, b: number, c: {type: number, default: ""}, d: {type: number, default: ""}}
    says: What is the area of {a} by {b}[[, and of {c} by {d}]]?
    finds: {other: "0[[ + {c} × {d}]]"}
    problem: "{a} × {b}"
    replies: {any: "The {a} by {b} has an area of {answer}[[, and the {c} by {d} has {other}]]."}
    working: {sound: "I did {a} × {b}[[ and {c} × {d}]], like the formula says."}
    wordings:
      all:
        - Find the area of a 3 by 4 and a 2 by 6.
        - Calculate both areas, 5 x 5 and 1 x 9.
      none:
        - And its area?
        - And the areas?
        - What about the area?
        - What is the area of each?
        - Can you work out both areas?
        - What are their areas?
        - What is the area of that rectangle?
        - What's the area of the first one?
        - And the area of the second rectangle?
        - What are the two areas?
        - How many squares are in each of them?
  each_perimeter:
    extends: each_area
    says: What is the perimeter of {a} by {b}[[, and of {c} by {d}]]?
    finds: {other: "0[[ + 2 × ({c} + {d})]]"}
    problem: 2 × ({a} + {b})
    replies: {any: "The {a} by {b} is {answer} round[[, and the {c} by {d} is {other}]]."}
    working: {sound: "I added up {a} + {b} + {a} + {b}[[, and {c} + {d} + {c} + {d}]]."}
    wordings:
      all:
        - Find the perimeter of a 3 by 4 and a 2 by 6.
        - Calculate both perimeters, 5 x 5 and 1 x 9.
      none:
        - And its perimeter?
        - And the perimeters?
        - What about the perimeter?
        - What is the perimeter of each?
        - Can you work out both perimeters?
        - What are their perimeters?
        - What is the perimeter of that rectangle?
        - What's the perimeter of the first one?
        - And the perimeter of the second rectangle?
        - What are the two perimeters?
        - How far is it round each of them?
  times_square:
    extends: times_area
    slots: {a: number, c: number}
    says: A square's side goes from {a} to {c}. How many times the area does it have?
    finds: {by: "{c} ÷ {a}"}
    wordings:
      all:
        - A square with 3 cm sides is enlarged to 6 cm sides. What happens to the area?
        - One square has side 2 and another has side 8. How many times bigger is its area?
        - If the side of a square goes from 5 to 10, does the area double?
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
