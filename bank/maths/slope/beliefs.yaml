- id: slope-is-run-over-rise
  subject: mathematics
  grades: 6-8
  title: Slope is run over rise
  belief: slope is the change in x divided by the change in y
  sound: Slope is the rise for each unit of run, so the change in y is divided by the change in x.
  reteach: Draw a steep line and a gentle one, and ask which should have the bigger number.
  standards: [8.EE.B.6, 8.F.B.4]
  says: The x comes first, so it goes on top.
  phrasings:
    - They work out run over rise instead of rise over run
    - They put the x difference on top when finding slope from two points
    - Their gradient formula is upside down
    - They divide the horizontal change by the vertical change
  hints:
    - Which change tells you how far the line goes up or down?
    - Should a steeper line have a slope nearer to zero, or further from it?
    - Sketch a line that goes 1 across and 10 up. Does your way give it a big slope?
  examples:
    fires: {"Slope through (1, 2) and (3, 8)": "1/3", "Slope through (0, 9) and (2, 1)": "-1/4"}
    near: {"Slope through (1, 2) and (3, 8)": "6"}
- id: slope-is-the-rise
  subject: mathematics
  grades: 6-8
  title: Slope is the rise alone
  belief: slope is just how far the line goes up or down
  sound: Slope compares the rise with the run. The same rise over a longer run is gentler.
  reteach: Draw two ramps of one height and different lengths.
  standards: [8.EE.B.6, 8.F.B.4]
  says: I see how much y changes.
  phrasings:
    - They give the change in y as the gradient without dividing
    - They forget to divide by the run when calculating slope
    - The slope between two points is just the difference in height to them
  hints:
    - How far across does the line go while it changes height?
    - How much does y change for just one step across?
    - Sketch two ramps 1 m high, one 2 m across and one 10 m across. Are they equally steep?
  examples:
    fires: {"Slope through (1, 2) and (3, 8)": "6", "Slope through (0, 9) and (2, 1)": "-8"}
    near: {"Slope through (1, 2) and (3, 8)": "1/3"}
- id: slope-subtracts-in-opposite-orders
  subject: mathematics
  grades: 6-8
  title: The two subtractions go opposite ways
  belief: you can subtract the y values in one order and the x values in the other
  sound: Both changes must describe the same journey. Reversing only one of them changes the sign.
  reteach: Draw an arrow from one point to the other, and read both changes along it.
  standards: [8.F.B.4]
  says: It doesn't matter which point I start from each time.
  phrasings:
    - They subtract the coordinates in a different order on the top and bottom of the slope formula
    - They do y2 minus y1 over x1 minus x2
    - They switch which point comes first halfway through finding a gradient
  hints:
    - Did both of your subtractions start from the same point?
    - Does the line go up or down from left to right?
    - Sketch the line from (0, 0) to (1, 1). Does the sign that your way gives match the picture?
  examples:
    fires: {"Slope through (1, 2) and (3, 8)": "-3", "Slope through (0, 9) and (2, 1)": "4"}
    near: {"Slope through (1, 2) and (3, 8)": "6"}
- id: slope-from-one-point
  subject: mathematics
  grades: 6-8
  title: Slope is y over x at one point
  belief: slope is one point's y divided by its x
  sound: That works only for a line through the origin. In general, slope compares the changes between two points.
  reteach: Work out y over x at three points of y = x + 2, and then the changes between them.
  standards: [8.EE.B.6, 8.F.B.4]
  says: I take a point and do y divided by x.
  phrasings:
    - They find the gradient by dividing y by x at a single point
    - They use one pair of coordinates for the slope, though the line misses the origin
    - They don't use differences for slope, only y over x
  hints:
    - Have you used both points?
    - Does the line go through (0, 0)?
    - Sketch the flat line through (1, 5) and (5, 5). Does your way say that it is flat?
  examples:
    fires: {"Slope through (1, 2) and (3, 8)": "8/3", "Slope through (2, 10) and (4, 6)": "5"}
    near: {"Slope through (1, 2) and (3, 8)": "6"}
- id: slope-adds-the-coordinates
  subject: mathematics
  grades: 6-8
  title: The coordinates are added
  belief: slope is the sum of the y values over the sum of the x values
  sound: The rise and the run are changes, so they are found by subtracting.
  reteach: Draw the step between two points, and count its height and its width.
  standards: [8.F.B.4]
  says: I add the ys and add the xs, and divide.
  phrasings:
    - They add the coordinates instead of subtracting in the gradient formula
  hints:
    - Which operation finds how much something has changed?
    - How far up and how far across is it from one point to the other?
    - Sketch the flat line through (1, 5) and (5, 5). Does your way say that it is flat?
  examples:
    fires: {"Slope through (1, 2) and (3, 8)": "5/2", "Slope through (2, 10) and (4, 6)": "8/3"}
    near: {"Slope through (1, 2) and (3, 8)": "6"}
- id: slope-and-intercept-swapped
  subject: mathematics
  grades: 6-8
  title: Slope and intercept change places
  belief: the number on its own is a line's slope, and the number with x is its intercept
  sound: The number that multiplies x is the slope, wherever it is written. The number on its own is the value of y when x is 0.
  reteach: Make tables for y = 2x + 5 and y = 5 + 2x, and find the start and the step in each.
  standards: [8.F.A.3, 8.F.B.4]
  says: I go by where the number is written, not by whether it has an x.
  phrasings:
    - They confuse the gradient with the intercept
    - They swap m and c in the equation of a line
    - They give the constant as the slope and the coefficient of x as the y-intercept
    - They can't tell which of m and b is the slope
  hints:
    - Which number is multiplied by x?
    - What is y when x is 0?
    - For y = 10 + x, work out y when x is 0, 1 and 2. Where does it start, and how big is each step?
  examples:
    fires: {"Slope of y = 7 + 2x": "7", "Intercept of y = 3x + 5": "3"}
    near: {"Slope of y = 7 + 2x": "9"}
- id: slope-and-intercept-have-no-sign
  subject: mathematics
  grades: 6-8
  title: The minus sign is left behind
  belief: a slope or an intercept is just a size, with no minus sign
  sound: A falling line has a negative slope, and a line that crosses below the origin has a negative intercept.
  reteach: Graph y = 2x + 1, y = −2x + 1 and y = 2x − 1 together.
  standards: [8.F.A.3, 8.F.B.4]
  says: I just take the number, without the minus.
  phrasings:
    - They give a positive gradient for a line that goes down
    - They drop the negative sign from the slope
    - They think slope can't be negative
  hints:
    - Does the line go up or down from left to right?
    - Does it cross the y-axis above zero or below it?
    - Sketch y = x and y = −x. Should one slope describe them both?
  examples:
    fires: {"Slope of y = 7 - 2x": "2", "Intercept of y = 3x - 5": "5"}
    near: {"Slope of y = 7 - 2x": "7"}
- id: intercept-is-on-the-x-axis
  subject: mathematics
  grades: 6-8
  title: The y-intercept is where y is zero
  belief: you find the y-intercept by making y zero
  sound: On the y-axis it is x that is zero. Making y zero finds where the line crosses the x-axis.
  reteach: Mark three points on the y-axis, and ask which coordinate they share.
  standards: [8.F.A.3, 8.F.B.4]
  says: It's the y-intercept, so I make y nought and solve it.
  phrasings:
    - They mix up the x-intercept and the y-intercept
    - They give where the line crosses the x axis as the y-intercept
    - They set y to zero instead of x for the intercept
  hints:
    - Which axis is the problem about?
    - Which coordinate is zero all along that axis?
    - Plot (0, 1) and (1, 0). Which of them is on the y-axis?
  examples:
    fires: {"Intercept of y = 2x - 6": "3", "Intercept of y = 3x + 12": "-4"}
    near: {"Intercept of y = 2x - 6": "2"}
- id: line-is-read-without-rearranging
  subject: mathematics
  grades: 6-8
  title: Any equation of a line can be read as it stands
  belief: the number before x is the slope, and the lone number the intercept, whatever form the equation is in
  sound: They can be read off only when y is alone. 2y = 6x + 4 is y = 3x + 2, so its slope is 3.
  reteach: Find two points on the line, and work out the slope from them.
  standards: [8.F.A.3]
  says: The slope is always the number next to the x.
  phrasings:
    - They read the slope straight from an equation in standard form
    - They take the coefficient of x as the gradient without making y the subject
    - They don't rearrange to slope-intercept form first
  hints:
    - Is y alone on one side?
    - What would you do to get it alone?
    - Is 10y = 10x any steeper than y = x?
  examples:
    fires: {"Slope of 2y = 6x + 4": "6", "Slope of 3x + y = 7": "3"}
    near: {"Slope of 2y = 6x + 4": "2"}
