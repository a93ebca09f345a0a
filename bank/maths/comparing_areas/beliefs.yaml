- id: same-perimeter-same-area
  subject: mathematics
  grades: 3-5
  title: The same perimeter means the same area
  belief: shapes with the same perimeter must have the same area
  sound: Perimeter measures the edge and area measures the inside. Among rectangles with one perimeter, the nearer to a square, the larger the area.
  reteach: Pin one loop of string into several rectangles on squared paper, and count the squares inside each.
  standards: [3.MD.D.8, 4.MD.A.3]
  says: I go round the outside, because that tells you how much it holds.
  hints:
    - Are you measuring the edge, or the space inside?
    - Can one loop of string be pulled into shapes that hold different amounts?
    - Draw a 1 by 3 rectangle and a 2 by 2 square. Is it as far round each, and does each hold as many squares?
  examples:
    fires: {"Compare the areas of 4 by 4 and 2 by 6": "=", "Compare the areas of 1 by 9 and 4 by 5": ">"}
    near: {"Compare the areas of 4 by 4 and 2 by 6": "<"}
- id: longer-shape-more-area
  subject: mathematics
  grades: 3-5
  title: The longer shape has more area
  belief: the shape with the longest side has the most area
  sound: Area depends on length and width together, so a long, thin rectangle can cover less than a short, wide one.
  reteach: Build a 1 by 10 strip and a 4 by 4 square from tiles, predict which took more, and count.
  standards: [3.MD.C.7, 3.MD.D.8]
  says: The one that stretches furthest is the biggest.
  phrasings:
    - They think the longest shape has the largest area
  hints:
    - Have you used the width as well as the length?
    - How many rows of squares are there, and how many are in each row?
    - Draw a 1 by 5 strip and a 3 by 3 square. Which covers more squares?
  examples:
    fires: {"Compare the areas of 4 by 4 and 2 by 6": "<", "The biggest area for a perimeter of 20": "9"}
    near: {"Compare the areas of 4 by 4 and 2 by 6": "="}
- id: area-scales-like-length
  subject: mathematics
  grades: 6-8
  title: Doubling the sides doubles the area
  belief: multiplying a shape's sides by a number multiplies its area by that same number
  sound: Both the length and the width are multiplied, so the area is multiplied twice. Doubling the sides gives four times the area.
  reteach: Draw a 2 by 3 rectangle and a 4 by 6 one on squared paper, and cover the large one with copies of the small one.
  standards: [7.G.A.1, 4.MD.A.3]
  says: Whatever the sides get timesed by, the inside does too.
  phrasings:
    - They think tripling the sides triples the area
    - Three times the side length gives three times the area, they say
    - They use the scale factor itself for the area of an enlargement
  hints:
    - Does the shape grow in one direction, or in two?
    - How many copies of the small shape fit along the big one, and how many rows of them are there?
    - Draw a 1 by 1 square and a 2 by 2 square. How many of the small one cover the big one?
  examples:
    fires: {"The area of a shape of area 12 enlarged by 2": "24", "The area factor when every side is multiplied by 3": "3"}
    near: {"The area factor when every side is multiplied by 3": "6"}
- id: area-factor-is-twice-the-scale
  subject: mathematics
  grades: 6-8
  title: The area factor is twice the scale factor
  belief: an enlargement multiplies the area by the scale factor added to itself
  sound: The length's factor and the width's factor are multiplied together. Adding them happens to work for a scale factor of 2, and for no other enlargement.
  reteach: Tile squares of side 2, 3 and 4 with unit squares, and set the counts 4, 9 and 16 beside 4, 6 and 8.
  standards: [7.G.A.1]
  says: It grows that many times along and that many times up, so I add the two.
  hints:
    - How many copies of the small shape make one row of the big one?
    - How do you count things that are set out in equal rows?
    - Picture a 10 by 10 square. Does it hold 10 + 10 little squares?
  examples:
    fires: {"The area of a shape of area 10 enlarged by 3": "60", "The area factor when every side is multiplied by 5": "10"}
    near: {"The area factor when every side is multiplied by 5": "5"}
- id: more-area-more-perimeter
  subject: mathematics
  grades: 3-5
  title: The area decides the perimeter
  belief: a shape's perimeter goes up and down just as its area does
  sound: The same squares can be laid out with more or less edge showing. In an enlargement the perimeter is multiplied by the scale factor, and the area by its square.
  reteach: Lay 12 tiles as 1 by 12, 2 by 6 and 3 by 4, and count the edges round each.
  standards: [3.MD.D.8, 7.G.A.1]
  says: I work out the inside, and the outside goes with it.
  phrasings:
    - They think a bigger perimeter always means a bigger area
    - Area must go up and down with perimeter, they believe
    - The shape with more area has to be further round, they say
  hints:
    - Is the question about the squares inside, or the distance round?
    - What do you get if you add up the sides of each shape?
    - Lay four tiles in a line, and then in a square. Is it as far round both?
  examples:
    fires: {"Compare the perimeters of 2 by 8 and 4 by 4": "=", "The perimeter factor when every side is multiplied by 3": "9"}
    near: {"The perimeter factor when every side is multiplied by 3": "12"}
- id: perimeter-factor-counts-the-sides
  subject: mathematics
  grades: 6-8
  title: The scale factor is counted once for each side
  belief: an enlargement multiplies the perimeter by the scale factor once for each side, added up
  sound: When every side is multiplied by a number, their total is multiplied by that same number, however many sides there are.
  reteach: Straighten the edge of a 1 by 2 rectangle and of a 3 by 6 one into two strings, and measure the long one with the short one.
  standards: [7.G.A.1]
  says: There are four sides and each one grows, so it's four lots of the scale factor.
  hints:
    - How far round was the shape before it grew?
    - How many times does the old distance round fit into the new one?
    - Find the distance round a 1 by 1 square and a 10 by 10 square. How do they compare?
  examples:
    fires: {"The perimeter factor when every side is multiplied by 3": "12", "The perimeter factor when every side is multiplied by 5": "20"}
    near: {"The perimeter factor when every side is multiplied by 3": "9"}
- id: any-stretch-squares-the-area
  subject: mathematics
  grades: 6-8
  title: Any stretch squares the area factor
  belief: the area is multiplied by the factor squared, even when only one side changes
  sound: The factor is used once for each direction that is stretched. If the width stays the same, the area grows just as the length does.
  reteach: Cover a 6 by 1 and a 6 by 3 rectangle with copies of a 2 by 1, and count 3 and 9.
  standards: [7.G.A.1, 3.MD.C.7]
  says: It's area, so I always square the number.
  hints:
    - Which sides change, and which stay the same?
    - Are there more rows than before, longer rows, or both?
    - Put two square tiles side by side. How many times as much do they cover as one tile?
  examples:
    fires: {"The area factor when one side is multiplied by 3": "9", "The area factor when one side is multiplied by 5": "25"}
    near: {"The area factor when one side is multiplied by 3": "6"}
