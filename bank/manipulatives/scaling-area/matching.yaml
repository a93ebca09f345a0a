numbers:
  - '{length}(?: ?[a-z]+)? (?:by|×) {width}.*?(?<!area )(?<!area scale )factor (?:of |is )?{scale}'
  - '{length}(?: ?[a-z]+)? (?:by|×) {width}'
  - '(?<!area )(?<!area scale )factor (?:of |is )?{scale}'
  - '{scale} times (?:as (?:long|wide)|longer|wider)'
  - '(?:sides?|lengths?|dimensions?|scaled?|enlarged?) (?:up )?by {scale}'
topics:
  - scale factor and area
  - area of similar shapes
  - What happens to the area when you double the sides?
  - the effect of a dilation on area
  - linear scale factor versus area scale factor
phrasings:
  - They think an enlargement with scale factor 3 has 3 times the area
  - Students double a 3 by 2 rectangle and say the new area is 12
  - Kids use the length scale factor for area in scale drawings
  - A square with sides twice as long holds twice as much, according to my class
  - Halving the sides halves the area
  - They expect a photo enlarged to twice the width and height to cover twice as much paper
  - Year 9 forget to square the scale factor for the areas of similar figures
  - A 2 by 2 square has area 4, so Ruben says a 4 by 4 has area 8
  - A room twice as long and twice as wide needs twice the tiles, they say
  - A 16 inch pizza is twice as much food as an 8 inch one, they think
  - We scaled a mural up by three and they bought three times the paint
  - Area grows at the same rate as length, in their heads
  - Side lengths times 5 means area times 5, says Lou
  - Similar triangles with sides in the ratio 1:3 have areas in the ratio 1:3
  - To get twice the floor space they double both measurements
