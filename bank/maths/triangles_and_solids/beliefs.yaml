- id: area-without-the-half
  subject: mathematics
  grades: 6-8
  title: The area is not halved
  belief: you find the area of a triangle or a trapezium without halving
  sound: That product is the area of a parallelogram made from two copies of the shape, so one copy is half of it.
  reteach: Cut out two copies of the shape, and fit them together into a parallelogram.
  standards: [6.G.A.1]
  says: I times the base, or the two bases added, by the height, and stop.
  phrasings:
    - They forget to halve base times height for a triangle
    - They find a triangle's area as if it were a rectangle
    - They leave out the half in the area of a trapezoid
  hints:
    - What shape would two copies of this one make?
    - Have you found the area of one copy, or of two?
    - Cut a 2 by 2 square from corner to corner. Does one triangle cover all four squares?
  examples:
    fires: {"Area of a triangle with base 8 and height 5": "40", "Area of a trapezium with parallel sides 3 and 7 and height 4": "40"}
    near: {"Area of a triangle with base 8 and height 5": "13"}
- id: trapezium-multiplies-every-length
  subject: mathematics
  grades: 6-8
  title: Every length is multiplied
  belief: you find an area by multiplying all of the lengths that you are given
  sound: An area multiplies two lengths at right angles. A trapezium's parallel sides are averaged to give one of them.
  reteach: Cut a trapezium into two triangles, and add their areas.
  standards: [6.G.A.1]
  says: I times all three numbers together.
  phrasings:
    - They multiply all the given sides together to get an area
  hints:
    - Which two lengths run in the same direction?
    - Is your answer smaller than a rectangle drawn round the shape?
    - Try your way on parallel sides of 10 and 10 and a height of 1. Is that the area of a 10 by 1 rectangle?
  examples:
    fires: {"Area of a trapezium with parallel sides 3 and 7 and height 4": "84", "Area of a trapezium with parallel sides 5 and 9 and height 6": "135"}
    near: {"Area of a trapezium with parallel sides 3 and 7 and height 4": "40"}
- id: volume-is-one-face
  subject: mathematics
  grades: 6-8
  title: The volume is one face
  belief: you find a volume by multiplying just two of the measurements
  sound: Two measurements count the cubes in one layer. The third counts the layers.
  reteach: Fill a box with cubes one layer at a time, keeping a total.
  standards: [5.MD.C.5]
  says: I do length times width.
  phrasings:
    - They multiply only length and width for the volume
    - They give the area of the base as the volume
    - They forget the third dimension of a cuboid
  hints:
    - Have you used all three measurements?
    - How many layers of cubes fill the box?
    - Build a 2 by 2 by 2 cube. Does your way count every block?
  examples:
    fires: {"Volume of a cuboid 2 by 5 by 7": "10", "Volume of a cuboid 3 by 4 by 6": "24"}
    near: {"Volume of a cuboid 2 by 5 by 7": "118"}
- id: surface-area-for-volume
  subject: mathematics
  grades: 6-8
  title: Surface area is given for volume
  belief: the volume of a box is the area of all its faces
  sound: The faces make the surface, measured in squares. Volume is the space inside, measured in cubes.
  reteach: Wrap a box in squared paper, then fill it with cubes, and name each count.
  standards: [5.MD.C.5, 6.G.A.4]
  says: I find every face and add them up.
  phrasings:
    - They confuse surface area with volume
    - They add up the faces when asked for the volume
    - They work out surface area instead of volume
  hints:
    - Are you wrapping the box, or filling it?
    - How many cubes fit in the bottom layer?
    - Try your way on a 1 by 1 by 1 cube. How many cubes is it really?
  examples:
    fires: {"Volume of a cuboid 2 by 5 by 7": "118", "Volume of a cuboid 3 by 4 by 5": "94"}
    near: {"Volume of a cuboid 2 by 5 by 7": "14"}
- id: hypotenuse-is-sum-of-legs
  subject: mathematics
  grades: 6-8
  title: The hypotenuse is the sum of the legs
  belief: the hypotenuse is as long as the two legs added together
  sound: The squares on the legs add up to the square on the hypotenuse. The hypotenuse itself is a short cut, so it is always shorter than the two legs together.
  reteach: Cut straws to fit a triangle with legs of 6 and 8, lay the legs end to end beside the hypotenuse, then count the squares on all three sides.
  standards: [8.G.B.7]
  says: I add the two short sides to get the long one.
  hints:
    - Is cutting across a corner as far as walking round it?
    - Is it the sides that add up, or the squares on them?
    - Draw legs of 3 cm and 4 cm at a right angle, and measure across. Is it 7 cm?
  examples:
    fires: {"Hypotenuse with legs 6 and 8": "14", "Hypotenuse with legs 5 and 12": "17"}
    near: {"Hypotenuse with legs 6 and 8": "100"}
- id: hypotenuse-without-the-root
  subject: mathematics
  grades: 6-8
  title: The sum of the squares is the hypotenuse
  belief: the hypotenuse is the two legs squared and added
  sound: That sum is the area of the square on the hypotenuse. Its square root is the length.
  reteach: Draw the squares on a 3, 4, 5 triangle, and label the areas and lengths separately.
  standards: [8.G.B.7]
  says: I square them and add, and that's the side.
  phrasings:
    - They forget to take the square root at the end of Pythagoras
    - They give c squared as the hypotenuse
    - They square and add the legs and then stop
  hints:
    - Have you found a length, or the area of a square?
    - Can one side be longer than the other two together?
    - Draw legs of 3 cm and 4 cm at a right angle, and measure across. Is it 25 cm?
  examples:
    fires: {"Hypotenuse with legs 6 and 8": "100", "Hypotenuse with legs 5 and 12": "169"}
    near: {"Hypotenuse with legs 6 and 8": "14"}
- id: hypotenuse-by-subtracting
  subject: mathematics
  grades: 6-8
  title: The squares are subtracted for the hypotenuse
  belief: you subtract the squares of the legs to find the hypotenuse
  sound: The hypotenuse has the largest square, which is the sum of the other two. Subtracting finds a leg.
  reteach: Mark the right angle and the side opposite it before deciding whether to add or subtract.
  standards: [8.G.B.7]
  says: I square them, take one from the other, and root it.
  phrasings:
    - They subtract instead of adding in Pythagoras when finding the hypotenuse
  hints:
    - Which side of a right triangle is the longest?
    - Is your answer longer than both legs?
    - Try your way on legs of 1 and 1. Could the third side be that long?
  examples:
    fires: {"Hypotenuse with legs 3 and 5": "4", "Hypotenuse with legs 6 and 10": "8"}
    near: {"Hypotenuse with legs 3 and 5": "8"}
