- id: perimeter-for-area
  subject: mathematics
  grades: 3-5
  title: Perimeter is given for area
  belief: the area of a shape is the distance round it
  sound: Area counts the unit squares that cover the inside. The distance round the edge is the perimeter.
  reteach: Cover a rectangle with tiles, then run a string round it, and name each measure.
  standards: [3.MD.D.8, 4.MD.A.3]
  says: I add up all the sides to get the area.
  phrasings:
    - They work out the perimeter when asked for the area
    - Kids mix up area and perimeter
    - Asked for area, they add up all the sides
    - They confuse the distance round a shape with the space inside it
  hints:
    - Are you measuring the edge, or the space inside?
    - How many squares would fit in one row, and how many rows are there?
    - Draw a 2 by 3 rectangle on squared paper. Does your way count the squares inside?
  examples:
    fires: {"Area of a rectangle 7 by 3": "20", "Area of a square with side 5": "20"}
    near: {"Area of a rectangle 7 by 3": "10"}
- id: area-for-perimeter
  subject: mathematics
  grades: 3-5
  title: Area is given for perimeter
  belief: you find a perimeter by multiplying the length by the width
  sound: Multiplying counts the squares inside. The perimeter is the total length of the sides.
  reteach: Walk round a rectangle of floor tiles counting edges, and then count the tiles.
  standards: [3.MD.D.8, 4.MD.A.3]
  says: I times the sides to get the perimeter.
  phrasings:
    - They work out the area when asked for the perimeter
    - They count the squares inside when I ask for the distance around
    - For perimeter they do length times width
  hints:
    - Are you measuring the edge, or the space inside?
    - How far would an ant walk to go all the way round?
    - Draw a 2 by 3 rectangle and count the steps round it. Does your way give the same?
  examples:
    fires: {"Perimeter of a rectangle 7 by 3": "21", "Perimeter of a square with side 5": "25"}
    near: {"Perimeter of a rectangle 7 by 3": "10"}
- id: perimeter-of-the-marked-sides
  subject: mathematics
  grades: 3-5
  title: Only two sides are added
  belief: a perimeter is just the length plus the width
  sound: A rectangle has two lengths and two widths, and the perimeter includes all four.
  reteach: Trace one length and one width with a finger, and see how far there is still to go.
  standards: [3.MD.D.8, 4.MD.A.3]
  says: I add the length and the width.
  phrasings:
    - For the perimeter of a rectangle they add only the two labelled sides
    - They leave out the unmarked sides when finding a perimeter
    - They go only halfway round the rectangle
  hints:
    - How many sides does the shape have?
    - How many of them have you added?
    - Draw a 2 by 3 rectangle and trace 2 + 3 steps round it. Are you back at the start?
  examples:
    fires: {"Perimeter of a rectangle 7 by 3": "10", "Perimeter of a square with side 6": "12"}
    near: {"Perimeter of a rectangle 7 by 3": "21"}
- id: add-the-lengths-for-area-or-volume
  subject: mathematics
  grades: 3-5
  title: Lengths are added for area or volume
  belief: you find an area or a volume by adding the measurements
  sound: Area counts rows of squares, and volume counts layers of cubes, so the measurements are multiplied.
  reteach: Tile a 5 by 3 rectangle, and compare its 15 tiles with the 8 that adding gives.
  standards: [3.MD.C.7b, 5.MD.C.5]
  says: I add the numbers on the shape.
  phrasings:
    - They add length and width instead of multiplying to get the area
    - For the volume of a cuboid they add the three dimensions
    - They find area or volume by addition, not multiplication
  hints:
    - What are you counting when you fill the shape?
    - How many fit in one row, and how many rows are there?
    - Draw a 2 by 3 rectangle on squared paper. Are there 2 + 3 squares inside?
  examples:
    fires: {"Area of a rectangle 7 by 3": "10", "Volume of a cuboid 2 by 3 by 5": "10"}
    near: {"Area of a rectangle 7 by 3": "20"}
- id: every-area-is-halved
  subject: mathematics
  grades: 3-5
  title: Every area is halved
  belief: you halve the base times the height for every shape
  sound: A triangle is half of a parallelogram with the same base and height. A rectangle or a parallelogram takes the whole product.
  reteach: Cut a rectangle along its diagonal, and ask which shape the half belongs to.
  standards: [4.MD.A.3, 6.G.A.1]
  says: Area is times them and then halve it.
  phrasings:
    - They halve the area of a parallelogram as if it were a triangle
    - They divide by two when finding the area of a rectangle
    - Half base times height gets used for every shape
  hints:
    - Which shape needs a half in its area, and why?
    - Is this that shape?
    - Draw a 2 by 3 rectangle on squared paper. Does your way count all the squares inside?
  examples:
    fires: {"Area of a rectangle 8 by 3": "12", "Area of a parallelogram with base 6 and height 5": "15"}
    near: {"Area of a rectangle 8 by 3": "11"}
- id: double-one-side-only
  subject: mathematics
  grades: 3-5
  title: Only one side is doubled
  belief: a perimeter is twice one side, plus the other
  sound: Both the length and the width appear twice, so their sum is doubled.
  reteach: Build a rectangle from four straws, and match each to a number in the working.
  standards: [3.MD.D.8, 4.MD.A.3]
  says: I do two times one side, and add the other.
  phrasings:
    - For the perimeter of a rectangle they double the length but not the width
  hints:
    - How many long sides are there, and how many short ones?
    - Is each side in your working?
    - Draw a 2 by 3 rectangle and tick each side as you add it. Does every side get a tick?
  examples:
    fires: {"Perimeter of a rectangle 7 by 3": "17", "Perimeter of a rectangle 9 by 4": "17"}
    near: {"Perimeter of a rectangle 7 by 3": "10"}
