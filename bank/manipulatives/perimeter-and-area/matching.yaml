numbers:
  - 'perimeters? (?:of |is |are |= ?|at )?{perimeter}(?! ?(?:by|×))'
  - '(?<!by )(?<!× ){perimeter}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? (?:of |long )?(?:fenc|string|rope|wire|wool|yarn|edging|perimeter|loop|border|(?:all the way )?a?round)'
  - '(?:fence|string|rope|loop) (?:of |is )?{perimeter}'
topics:
  - perimeter and area
  - area versus perimeter of rectangles
  - Same perimeter, different area
  - A farmer has 20 metres of fencing. Which pen gives the most space?
  - Which rectangle has the biggest area for a fixed perimeter?
  - Does equal perimeter mean equal area?
phrasings:
  - They think that if the perimeter stays the same, the area cannot change
  - Show all the rectangles with a perimeter of 24 and compare their areas
  - Students say a 1 by 11 and a 6 by 6 rectangle cover the same amount because the perimeters match
  - A loop of string holds the same space whatever rectangle you pull it into
  - Year 4 keep assuming that you can work out the area just from the perimeter
  - Zoe says a 3 by 7 and a 4 by 6 have equal areas since each is 20 all the way round
  - Every group gets the same length of wool, and they assume that they will all surround the same number of squares
  - With 36 feet of chicken wire, any coop is as roomy as any other, they say
  - They think the outside length decides the inside space
  - Two fields need the same amount of fence, so they must feed the same number of sheep
  - If it takes as long to walk round two fields then they have the same amount of grass
  - The rabbit gets the same room however we arrange the panels, they say
  - Squash the frame flatter and the inside stays the same, they think
  - They think that knowing the distance around tells you how much is covered
