- id: radius-and-diameter-swapped
  subject: mathematics
  grades: 6-8
  title: Radius and diameter are mixed up
  belief: the radius and the diameter can stand in for each other in a formula
  sound: The diameter is twice the radius, and each formula needs the one that it names.
  reteach: Draw both on one circle, and label them before choosing a formula.
  standards: [7.G.B.4]
  says: I use whichever length across the circle comes to hand.
  phrasings:
    - They mix up the radius and the diameter
    - They put the diameter into pi r squared
    - They forget to halve the diameter before finding the area of a circle
  hints:
    - Does the length in the problem go halfway across, or all the way?
    - Which of those does your formula need?
    - Draw a circle of radius 1 cm, and measure right across it. Is that 1 cm too?
  examples:
    fires: {"Area of a circle with diameter 6": "36π", "Circumference of a circle with radius 5": "5π"}
    near: {"Area of a circle with diameter 6": "6π"}
- id: circumference-for-area
  subject: mathematics
  grades: 6-8
  title: Circumference is given for area
  belief: a circle's area is π times twice its radius
  sound: Twice the radius times π is the distance round. The area uses the radius multiplied by itself.
  reteach: Draw a square on the radius, and see that just over three of them would cover the circle.
  standards: [7.G.B.4]
  says: I double the radius and times by pi.
  phrasings:
    - They find the circumference when asked for the area of a circle
    - They mix up the formulas for a circle's area and circumference
    - They double the radius instead of squaring it for the area of a circle
  hints:
    - Are you measuring the edge, or the space inside?
    - Is squaring a number the same as doubling it?
    - Sketch a circle of radius 10 on squared paper. Would about 63 squares cover it?
  examples:
    fires: {"Area of a circle with radius 5": "10π", "Area of a circle with diameter 6": "6π"}
    near: {"Area of a circle with radius 5": "5π"}
- id: area-for-circumference
  subject: mathematics
  grades: 6-8
  title: Area is given for circumference
  belief: a circle's circumference is π times its radius squared
  sound: Squaring the radius gives an area. The circumference is a length, just over three diameters.
  reteach: Wrap a string round a lid, and lay it out against the diameter.
  standards: [7.G.B.4]
  says: For circles I do pi r squared.
  phrasings:
    - They find the area when asked for the circumference
    - They use pi r squared for the distance round a circle
    - For a circle's perimeter they square the radius
  hints:
    - Are you measuring the edge, or the space inside?
    - Does squaring a length give a length or an area?
    - Wrap a string round a cup. About how many times does it stretch across the top?
  examples:
    fires: {"Circumference of a circle with radius 5": "25π", "Circumference of a circle with diameter 6": "9π"}
    near: {"Circumference of a circle with radius 5": "5π"}
- id: pi-is-squared-too
  subject: mathematics
  grades: 6-8
  title: π is squared with the radius
  belief: you multiply the radius by π and then square the result
  sound: In πr² only the radius is squared, and that square is then multiplied by π.
  reteach: Draw the square round a circle, to see that the area is less than four radius squares.
  standards: [7.G.B.4]
  says: I do pi times r, and then square it.
  phrasings:
    - For a circle's area they square pi times r
    - They multiply by pi before squaring the radius
    - They square pi as well as the radius
  hints:
    - Which part of the formula does the small 2 belong to?
    - Which comes first, a power or a multiplication?
    - A circle of radius 1 fits in a 2 by 2 square. Does your way give an area less than 4?
  examples:
    fires: {"Area of a circle with radius 5": "25π^2", "Area of a circle with diameter 6": "9π^2"}
    near: {"Area of a circle with radius 5": "10π"}
- id: circle-area-without-the-square
  subject: mathematics
  grades: 6-8
  title: The radius is not squared
  belief: a circle's area is π times its radius
  sound: An area multiplies two lengths. A circle covers π copies of the square on its radius.
  reteach: Draw a square on the radius, and estimate how many would cover the circle.
  standards: [7.G.B.4]
  says: I times the radius by pi.
  phrasings:
    - They forget to square the radius for the area of a circle
  hints:
    - How many lengths are multiplied to make an area?
    - How big is a square drawn on the radius?
    - Sketch a circle of radius 10 on squared paper. Would about 31 squares cover it?
  examples:
    fires: {"Area of a circle with radius 5": "5π", "Area of a circle with diameter 6": "3π"}
    near: {"Area of a circle with radius 5": "10π"}
