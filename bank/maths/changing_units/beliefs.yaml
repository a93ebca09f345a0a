- id: units-can-be-ignored
  subject: mathematics
  grades: 6-8
  title: The unit makes no difference
  belief: a number stays the same whatever its unit, so that 1 m + 50 cm is 51
  sound: A metre is 100 centimetres, so 1 m + 50 cm is 150 cm.
  reteach: Lay a metre stick beside a centimetre cube.
  standards: [5.MD.A.1]
  says: I just used the numbers.
  phrasings:
    - They add measurements in different units without converting
    - They ignore the units and just use the numbers
    - Metres and centimetres get combined as if they were the same unit
  hints:
    - Which units are in the question?
    - Are they the same size?
    - Is 1 metre as long as 1 centimetre?
  examples:
    fires: {"2 m + 35 cm": "37", "Convert 4 kg to g": "4"}
    near: {"2 m + 35 cm": "55"}
- id: unit-change-goes-the-wrong-way
  subject: mathematics
  grades: 6-8
  title: A bigger unit needs a bigger number
  belief: you multiply to change to a larger unit, and divide to change to a smaller one
  sound: It takes fewer large units to make the same amount. 300 cm is 3 m.
  reteach: Measure one desk in centimetres and in metres, and compare the numbers.
  standards: [5.MD.A.1]
  says: Metres are bigger, so I times.
  phrasings:
    - They multiply instead of dividing when converting units
    - Going from centimetres to metres they multiply, since metres are bigger
    - They divide when they convert to a smaller unit
  hints:
    - Is the new unit larger or smaller?
    - Will you need more of them, or fewer?
    - Does it take more giant steps or more baby steps to cross a room?
  examples:
    fires: {"Convert 450 g to kg": "450000", "Convert 7 cm to mm": "0.7"}
    near: {"Convert 450 g to kg": "4.5"}
- id: every-unit-has-a-hundred-parts
  subject: mathematics
  grades: 6-8
  title: Every unit has a hundred parts
  belief: one large unit is always 100 small ones, so that 2 km is 200 m and 2 hours is 200 minutes
  sound: Each pair of units has its own number. A kilometre is 1000 metres, and an hour is 60 minutes.
  reteach: Build a table of unit facts from real rulers, jugs and clocks.
  standards: [5.MD.A.1]
  says: You always times or divide by 100.
  phrasings:
    - They think there are a hundred minutes in an hour
    - They believe a kilogram is a hundred grams, and a kilometre a hundred metres
    - Every metric conversion is done with a factor of a hundred
  hints:
    - How many of the small unit make one of the large?
    - Does the unit's name give you a clue?
    - Are there 100 days in a week?
  examples:
    fires: {"Convert 7 cm to mm": "700", "Convert 3 hours to minutes": "300"}
    near: {"Convert 7 cm to mm": "0.7"}
- id: every-unit-has-ten-parts
  subject: mathematics
  grades: 6-8
  title: Every unit has ten parts
  belief: one large unit is always 10 small ones, so that 2 m is 20 cm
  sound: Each pair of units has its own number. A metre is 100 centimetres, so 2 m is 200 cm.
  reteach: Count the small units along one large one.
  standards: [5.MD.A.1]
  says: Units go up in tens, so I move it one place.
  phrasings:
    - They think there are ten centimetres in a metre, and convert every unit by ten
  hints:
    - How many of the small unit make one of the large?
    - Can you picture ten of the small unit?
    - Are there 10 days in a week?
  examples:
    fires: {"Convert 6 m to cm": "60", "Convert 250 g to kg": "25"}
    near: {"Convert 6 m to cm": "6000"}
- id: decimal-part-counts-small-units
  subject: mathematics
  grades: 6-8
  title: The digits after the point count small units
  belief: the digits after the point count the smaller unit, so that 1.5 hours is 1 hour and 5 or 50 minutes
  sound: The digits after the point are a part of the large unit. 0.5 of an hour is 30 minutes.
  reteach: Shade half of a clock face, and read off the minutes.
  standards: [5.MD.A.1]
  says: Before the point is hours, and after it is minutes.
  phrasings:
    - They read decimal hours as hours and minutes
    - They take the digits after the point in a time to be minutes
    - A quarter past gets written as point one five of an hour
  hints:
    - What fraction is the part after the point?
    - What is that fraction of one large unit?
    - Is half a week 5 days?
  examples:
    fires: {"Convert 2.5 hours to minutes": "170", "Convert 3.4 km to m": "3004"}
    near: {"Convert 2.5 hours to minutes": "250"}
- id: area-units-scale-like-lengths
  subject: mathematics
  grades: 6-8
  title: Square and cubic units change like lengths
  belief: square and cubic units change by the same number as lengths, so that 1 m² is 100 cm²
  sound: A square metre is 100 cm long and 100 cm wide, so it is 10,000 cm².
  reteach: Start to cover a square metre with centimetre squares, and count the rows.
  standards: [6.RP.A.3d]
  says: There are 100 centimetres in a metre, so I times by 100.
  phrasings:
    - They convert square metres to square centimetres with the length conversion
    - They forget to square or cube the conversion factor for area and volume units
    - Cubic units get converted as if they were linear units
  hints:
    - Is this a length, an area or a volume?
    - How many small units fit along each edge?
    - A square has 10 tiles along each side. Does it hold just 10 tiles?
  examples:
    fires: {"Convert 3 m² to cm²": "300", "Convert 2 cm³ to mm³": "20"}
    near: {"Convert 3 m² to cm²": "3"}
