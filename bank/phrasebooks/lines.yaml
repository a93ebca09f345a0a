# The slope of a straight line. A point is read as two numbers, so the wordings say which is which.
apart: [over]
lexicons:
  steepness:
    entries:
      steeper: [steepest, more steep, harder to climb]
      flatter: {down: true, also: [flattest, less steep, gentler, shallower]}
  rising:
    entries:
      rise: [up, climb, high, height, tall, vertical, change in y, y goes from, y changes from, y increases]
  falling:
    entries:
      fall: [down, drop]
  running:
    entries:
      run: [across, over, along, horizontal, to the right, change in x, forward, x goes from, x changes from, x increases]
  slope:
    entries:
      slope: [gradient, rate of change, steepness]
  # The number in such a name is not a coordinate.
  label:
    entries:
      line 1: [line 2, ramp 1, ramp 2, "A(", "B(", "C(", "D(", "P(", "Q("]
kinds:
  # Here it is never bare numbers that "Which is bigger?" follows up.
  compare: {slots: {}}
  through:
    title: The slope through two points
    slots:
      x: {type: number, label: "First point, x"}
      y: {type: number, label: "First point, y"}
      u: {type: number, label: "Second point, x"}
      v: {type: number, label: "Second point, y"}
    says: What is the slope of the line through ({x}, {y}) and ({u}, {v})?
    problem: the slope through ({x}, {y}) and ({u}, {v})
    story: true
    finds: {rise: "{v} − {y}", run: "{u} − {x}"}
    replies: {any: "The slope is {answer}."}
    working:
      sound: The y changes by {rise} while the x changes by {run}, so I did {rise} ÷ {run}.
      slope-is-the-rise: The y goes from {y} to {v}. That's {rise}, so that's the slope.
      slope-is-run-over-rise: The x changes by {run} and the y changes by {rise}. The x comes first, so I did {run} ÷ {rise}.
      slope-from-one-point: I picked one of the points, and divided its y by its x. That's {answer}.
    wordings:
      all:
        - What is the slope of the line through (1, 2) and (3, 8)?
        - Find the gradient between (0, 5) and (4, -3).
        - A line passes through the points (2, 1) and (6, 4). How steep is it?
        - Slope from (-1, 3) to (2, 9)?
        - Let's try a harder one, (2, 7) and (5, 1).
        - Plot (1, 1) and (4, 7) and join them. What is the slope of that line?
        - In a table, when x is 1, y is 5, and when x is 3, y is 11. What is the rate of change?
        - Talk me through finding m for (3, 4) and (7, 6).
        - Is the slope through (1, 6) and (3, 2) positive or negative?
        - After 2 hours a candle is 10 cm, and after 4 hours it is 6 cm. What is the slope of its graph?
        - Now the points are (5, 10) and (7, 16).
        - Points A(1, 4) and B(3, 10). Slope?
        - Try the points (0, 2) and (5, 3).
        - The line goes through (2, 6) and (4, 9). What's m?
        - A line thru (1, 5) and (6, 15), what's its slope?
        - A straight line contains (0, 1) and (3, 10). What is the slope?
        - Two points on a line are (4, 4) and (8, 6). What is the gradient?
        - A line goes through (1, 3) and (2, 5). What is its slope?
      x u y v:
        - When x goes from 1 to 4, y goes from 2 to 8. What is the slope?
        - x changes from 2 to 6 while y changes from 9 to 1. Find the gradient.
        - If x goes from 0 to 3 and y goes from 5 to 11, what's the slope?
        - x goes from 4 to 6 and y goes from 10 to 2. Slope?
      y v x u:
        - y goes from 3 to 9 as x goes from 1 to 3. What is the slope?
        - If y goes from 2 to 14 while x goes from 1 to 5, what's the gradient?
      u v:
        - What if the second point is (5, 9) instead?
        - Keep the first point and move the other to (4, 10).
      x y:
        - What if the first point is (1, 4) instead?
      none:
        - So what is the slope?
        - Then what's the gradient of that line?
        - And the slope between those points?
  from_origin:
    slots: {run: number, rise: number}
    says: What is the slope of the line through (0, 0) and ({run}, {rise})?
    problem: Slope through (0, 0) and ({run}, {rise})
    replies: {any: "The slope is {answer}."}
    working:
      sound: It's {rise} up for {run} across, so I did {rise} ÷ {run}.
      slope-is-the-rise: The height changes by {rise}, so that's the slope.
      slope-is-run-over-rise: You go across before you go up, so I did {run} ÷ {rise}.
      slope-from-one-point: It gets to the point ({run}, {rise}), so I divided that y by that x.
    wordings:
      all:
        - What is the slope of the line through the origin and (2, 6)?
        - A line goes from the origin to the point (4, 3). Find its gradient.
  rise_and_run:
    title: The slope from a rise and a run
    extends: from_origin
    slots:
      rise: {type: number, label: Up, cues: [up, rise, rose, high, height, climb, tall, vertical, y]}
      run: {type: number, label: Across, cues: [across, run, over, along, horizontal, right, forward, x]}
    says: A line goes up {rise} and across {run}. What is its slope?
    story: true
    by_cues: true
    wordings:
      all:
        - The rise is 6 and the run is 2. What is the slope?
        - A line goes up 3 and over 4. What's its gradient?
        - What is the slope if it goes 8 up for every 2 across?
        - A ramp rises 2 m over a horizontal distance of 10 m. How steep is it?
        - A staircase is 9 feet high and 12 feet along. Find the slope.
        - y increases by 10 when x increases by 5. What is the slope?
        - rise = 4, run = 8, slope?
        - A line goes up 5 and across 2. What is its slope?
        - A hill goes up 30 m over 100 m. What is its gradient?
        - Up 2 over 5, what's the slope?
        - A road climbs 6 m in 60 m. What is its slope?
        - What if it goes up 10 and across 5?
        - The run is 2 and the rise is 6. What is the slope?
        - A line goes over 4 and up 3. What's its gradient?
        - What is the slope if for every 2 across it goes 8 up?
        - You move 5 to the right and 10 up. How steep is that?
        - Over a horizontal distance of 20 m a road climbs 4 m. Find the slope.
        - x increases by 3 and y increases by 12. What is the slope?
        - For every 1 step to the right the line goes up 3. What is the slope?
        - up 4 across 7
        - A line has a run of 5 and a rise of 15. Slope?
        - 3 across, 9 up
        - The change in y is 6 and the change in x is 3. Find m.
  fall_and_run:
    slots: {fall: {type: number, cues: [down, fall, fell, drop, y]}, run: {type: number, cues: [across, run, over, along, horizontal, right, forward, x]}}
    says: A line goes down {fall} and across {run}. What is its slope?
    finds: {rise: "0 − {fall.unsigned}"}
    extends: rise_and_run
    wordings:
      all:
        - A line goes down 6 and across 2. What is the slope?
        - A hill drops 3 m over a run of 12 m. What's its gradient?
        - y decreases by 8 when x increases by 4. What is the slope?
        - down 2 right 4
        - Down 5, over 1. Slope?
        - The road falls 10 m in 50 m. What is the gradient?
        - A line goes 3 to the right and 9 down. What is the slope?
        - For every 2 across it falls 5. Find the gradient.
        - x increases by 2 and y decreases by 10. What is the slope?
  steeper:
    title: Which is steeper?
    slots:
      steepness: {type: steepness, label: Which is, default: steeper}
      rise: {type: number, label: "First line, up", cues: [up, rise, rose, high, height, climb, tall, vertical, y]}
      run: {type: number, label: "First line, across", cues: [across, run, over, along, horizontal, right, forward, x]}
      other_rise: {type: number, label: "Second line, up", cues: [up, rise, rose, high, height, climb, tall, vertical, y]}
      other_run: {type: number, label: "Second line, across", cues: [across, run, over, along, horizontal, right, forward, x]}
    says: "Which is {steepness}: up {rise} and across {run}, or up {other_rise} and across {other_run}?"
    finds: {one: "Slope through (0, 0) and ({run}, {rise})", other: "Slope through (0, 0) and ({other_run}, {other_rise})"}
    problem: Compare {one.unsigned}, {other.unsigned}
    story: true
    by_cues: true
    claims: {">": The first, "<": The second, "=": They are equally steep}
    replies: {">": "The first one is {steepness}.", "<": "The second one is {steepness}.", "=": They're just as steep as each other.}
    working:
      sound: For each step across, the height changes by {one} on the first and {other} on the second.
      slope-is-the-rise: The height changes by {one} on the first and {other} on the second, so I went by that.
      slope-is-run-over-rise: I did across divided by up, and got slopes of {one} and {other}.
      slope-from-one-point: I took a point on each and divided its y by its x. That gave {one} and {other}.
    wordings:
      all:
        - Which is steeper, up 4 and across 2, or up 6 and across 12?
        - One ramp rises 2 m over 4 m and another rises 3 m over 9 m. Which is steeper?
        - Line A has rise 3 and run 1. Line B has rise 6 and run 2. Are they equally steep?
        - Which hill is flatter, 10 high and 50 along, or 5 high and 10 along?
        - Do a rise of 2 with a run of 3 and a rise of 4 with a run of 6 have the same slope?
        - Which is steeper, a ramp that goes up 2 over 8 or a ramp that goes up 1 over 2?
        - Is rise 6 and run 3 steeper than rise 8 and run 8?
        - One hill climbs 100 m over 1000 m and the other climbs 20 m over 50 m. Which is steeper?
        - Line 1 goes up 5 over 2. Line 2 goes up 9 over 6. Which is steeper?
        - Which is steeper, across 2 and up 4, or across 12 and up 6?
        - Line A goes 2 across and 4 up. Line B goes 9 across and 6 up. Which is steeper?
        - One line has run 5 and rise 2, another has run 3 and rise 2. Which is flatter?
  steeper_through:
    extends: steeper
    slots: {steepness: {type: steepness, default: steeper}, a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number}
    says: "Which is {steepness}: the line through ({a}, {b}) and ({c}, {d}), or through ({e}, {f}) and ({g}, {h})?"
    finds: {one: "Slope through ({a}, {b}) and ({c}, {d})", other: "Slope through ({e}, {f}) and ({g}, {h})"}
    wordings:
      all:
        - Which is steeper, the line through (0, 0) and (2, 6) or the line through (1, 1) and (9, 9)?
        - Line A joins (1, 2) to (3, 6). Line B joins (0, 4) to (8, 10). Which is flatter?
  steeper_line:
    slots: {steepness: {type: steepness, default: steeper}, line: equation, other_line: equation}
    says: "Which is {steepness}: {line} or {other_line}?"
    finds: {one: "Slope of {line}", other: "Slope of {other_line}"}
    problem: Compare {one.unsigned}, {other.unsigned}
    claims: {">": "{line}", "<": "{other_line}", "=": They are equally steep}
    replies: {">": "The line {line} is {steepness}.", "<": "The line {other_line} is {steepness}.", "=": They're just as steep as each other.}
    working: {sound: "The numbers with the x are {one} and {other}, so I went by their size."}
    wordings:
      all:
        - Which is steeper, y = 2x + 1 or y = 5x − 3?
        - Is y = x + 9 flatter than y = 3x?
        - Do y = 2x + 1 and y = 2x + 7 have the same slope?
  of_line:
    slots: {line: equation}
    says: What is the slope of {line}?
    problem: Slope of {line}
    replies: {any: "The slope is {answer}."}
    working: {sound: "It's the number that goes with the x, so it's {answer}."}
    wordings:
      all:
        - What is the slope of y = 3x + 2?
        - Find the gradient of the line y = 5 − 2x.
        - How steep is y = 4x?
        - In y = 2x − 7, which number is the slope?
      none:
        - And what is the slope of that same equation?
  intercept:
    slots: {line: equation}
    says: What is the y-intercept of {line}?
    problem: Intercept of {line}
    replies: {any: "It crosses the y-axis at {answer}."}
    working: {sound: "It's the number on its own, so it's {answer}."}
    wordings:
      all:
        - What is the y-intercept of y = 3x + 2?
        - Where does y = 2x − 6 cross the y-axis?
      none:
        - And what is its y-intercept?
  slope_claim:
    extends: through
    slots: {x: number, y: number, u: number, v: number, offered: number}
    says: Someone says that the slope through ({x}, {y}) and ({u}, {v}) is {offered}. Are they right?
    against: "{offered}"
    claims: {same: "Yes", different: "No, {answer}"}
    replies: {same: "Yes, it's {answer}.", different: "No, I get {answer}."}
    wordings:
      all:
        - My friend says the slope through (1, 2) and (3, 8) is 6. Is she right?
        - Is the gradient between (0, 1) and (4, 3) equal to 2?
        - Is the slope from (2, 2) to (4, 10) 4?
        - I got that the line through (0, 3) and (2, 7) has a slope of 4. Am I right?
      offered x y u v:
        - Sam got a slope of 3 for (2, 1) and (5, 4). Do you agree?
        - My friend got 4 for the slope between (0, 1) and (2, 5). Is he right?
      offered:
        - Could the slope be 3?
        - My friend got a slope of 2 for those points. Is she right?
  rise_only:
    slots: {x: number, y: number, u: number, v: number}
    says: What are the rise and the run from ({x}, {y}) to ({u}, {v})?
    finds: {run: "{u} − {x}"}
    problem: "{v} − {y}"
    replies: {any: "The rise is {answer} and the run is {run}."}
    working: {sound: "I did {v} − {y} for the rise, and {u} − {x} for the run."}
    wordings:
      all:
        - What is the rise from (1, 2) to (4, 8)?
        - What are the rise and the run between (0, 3) and (2, 9)?
        - How far across is it from (2, 2) to (7, 5)?
      none:
        - What is the rise there?
        - What was the run for that one?
        - What are the rise and run for those points?
        - And the run?
        - And the rise?
        - What's the change in x there?
        - What is the change in y for that one?
unread:
  - What is the distance between (1, 2) and (4, 6)?
  - Find the midpoint of (2, 2) and (6, 8).
  - What is the equation of the line through (1, 3) and (2, 5)?
  - Where does the line through (1, 3) and (2, 5) cross the y-axis?
  - What is the x-intercept of y = 2x − 6?
  - Is (2, 5) on the line y = 2x + 1?
  - A line has slope 2 and goes through (1, 3). What is y when x is 4?
  - The slope is 3 and the run is 4. What is the rise?
  - A line with slope 2 rises 10. How far across does it go?
  - What is the slope of a line perpendicular to y = 2x + 1?
  - A ladder is 5 m long and reaches 4 m up a wall. What is its slope?
  - Do (1, 2), (2, 4) and (3, 7) lie on a straight line?
  - Can you find the slope from (2, 6) alone?
