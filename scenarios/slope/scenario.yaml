title: The slope of a line
subject: mathematics
age: 13
misconception: slope-is-the-rise
beliefs:
  - id: slope-is-rise-over-run
    label: Slope is the change in y divided by the change in x
    says: I see how far it goes up for each step across.
    draws: "I draw the line with a staircase under it, each step one square wide, and look at the height of a step. {answer}"
  - id: slope-is-the-rise
    label: Slope is the change in y from one point to the other
    draws: "I draw the line, and an upright arrow from the height where it starts to the height where it ends. {answer}"
  - id: slope-is-run-over-rise
    label: Slope is the change in x divided by the change in y
    draws: "I draw a triangle under the line, and write its flat side over its upright side. {answer}"
  - id: slope-from-one-point
    label: Slope is the y of a point divided by the x of that point
    draws: "I draw the line, ring one point on it, and dot a line from there to each axis. {answer}"
sound: slope-is-rise-over-run
opening_working: I plotted them, and the line goes corner to corner through the squares. I know the slope of that one.
understands: Give two points, such as (1, 2) and (3, 8), or a rise and a run. You can also compare two lines, give an equation, or ask what slope means.
examples:
  - What is the slope of the line through (0, 0) and (1, 4)?
  - What is the slope of y = 3x + 2?
  - A line goes up 6 and across 2. What is its slope?
transfer: A short ladder and a long ramp reach the same platform. Without any numbers, say which has the greater slope, and what you compared to decide.
phrasebooks: [lines]
openings:
  - {kind: through, x: "{n=2..9}", y: "{n}", u: "{n+1}", v: "{n+1}"}
probes:
  - {kind: through, x: "{a=1..4}", y: "{b=2..6}", u: "{a+2}", v: "{b+6}"}
  - {kind: through, x: "{a=1..3}", y: "{b=9..14}", u: "{a+4}", v: "{b-8}"}
  - {kind: rise_and_run, rise: "{6|9|12}", run: "3"}
checks:
  - {kind: through, x: "{a=2..4}", y: "{b=5..9}", u: "{c=a+2}", v: "{d=b+8}", say: "A plant is {b} cm tall on day {a}, and {d} cm on day {c}. What is the slope of its graph of height against days?"}
  - {kind: through, x: "{a=2..4}", y: "{b=5..9}", u: "{c=a+4}", v: "{d=b+12}", say: "A taxi costs {b} coins for {a} km, and {d} coins for {c} km. What is the slope of its graph of cost against distance?"}
  - {kind: through, x: "{a=2..4}", y: "{b=5..9}", u: "{c=a+3}", v: "{d=b+6}", say: "A tank holds {b} litres after {a} minutes, and {d} litres after {c} minutes. What is the slope of its graph of litres against time?"}
  - {kind: through, x: "{a=2..4}", y: "{b=5..9}", u: "{c=a+5}", v: "{d=b+10}", say: "On a plan, a roof beam runs from ({a}, {b}) to ({c}, {d}). What is its slope?"}
  - {kind: through, x: "{a=2..4}", y: "{b=5..9}", u: "{c=a+2}", v: "{d=b+6}", say: "In a table for a straight line, y is {b} when x is {a}, and {d} when x is {c}. What is the slope?"}
  - {kind: through, x: "{a=2..4}", y: "{b=5..9}", u: "{c=a+4}", v: "{d=b+8}", say: "A zip wire is {b} m high at {a} m from a wall, and {d} m high at {c} m from it. What is its slope?"}
ideas:
  - ask: What does slope mean?
    phrasings:
      - What is slope?
      - What is a gradient?
      - What does the slope tell you about a line?
      - Explain slope in your own words.
      - What does slope measure?
      - How would you describe gradient to a younger student?
      - What is a rate of change?
    stances:
      - {of: [slope-is-the-rise], says: "Slope is how steep a line is.", working: "It's how high it climbs."}
      - {of: [slope-is-run-over-rise], says: "Slope is how steep a line is.", working: "It's how far along it goes for each one up."}
      - {of: [slope-from-one-point], says: "Slope is how steep a line is.", working: "It's how many times bigger y is than x."}
      - {says: "Slope is how steep a line is.", working: "It's how far up it goes for each one along."}
  - ask: How do you find the slope of a line?
    phrasings:
      - What is the formula for slope?
      - How do you calculate the gradient from two points?
      - What are your steps for working out a slope?
      - What is your rule for slope?
      - How would you get the slope from a graph?
      - How do you find the slope from a table?
      - Do you need to divide to find the slope?
      - What formula do you use?
      - What's your method?
      - What is the slope formula?
      - Why do you divide to get the slope?
      - How would you find the slope if I gave you two points?
      - Given two points, how do you get the slope?
      - Do you add or subtract the coordinates?
    stances:
      - {of: [slope-is-the-rise], says: "I take one y away from the other, and that's it.", working: "That's how much it climbs."}
      - {of: [slope-is-run-over-rise], says: "I find the two changes, and divide one by the other.", working: "The x one goes on top, because x comes first."}
      - {of: [slope-from-one-point], says: "I take a y and divide it by its x.", working: "It's y over x."}
      - {says: "I find the two changes, and divide one by the other.", working: "The y one goes on top, because it's the climb for each step."}
  - ask: Which goes on top, the rise or the run?
    phrasings:
      - Is slope rise over run or run over rise?
      - Is it y over x or x over y?
      - Does the change in y go in the numerator?
      - What do you divide by what for slope?
      - Which number goes on the bottom of the slope fraction?
      - Have you heard of rise over run?
      - Is it change in x over change in y?
      - What do you divide by?
    stances:
      - {of: [slope-is-the-rise], says: "I just use the up part. I don't put it over anything.", working: "The across part isn't the climbing."}
      - {of: [slope-is-run-over-rise], says: "The across part goes on top, and the up part goes underneath.", working: "Along the corridor, then up the stairs."}
      - {of: [slope-from-one-point], says: "The up part goes on top, and the across part goes underneath.", working: "It's the point's y over its x."}
      - {says: "The up part goes on top, and the across part goes underneath.", working: "That gives the climb for one step."}
  - ask: Does the run matter for the slope?
    phrasings:
      - Does it matter how far across the line goes?
      - Do you need the x values to find the slope?
      - Is slope just how much the line goes up?
      - Is the rise enough to know the slope?
      - Do two lines with the same rise have the same slope?
      - Are two ramps of the same height equally steep?
      - Can you ignore the horizontal distance?
      - Do you use the x coordinates?
      - Do the x values matter?
      - Why didn't you use the x values?
    stances:
      - {of: [slope-is-the-rise], says: "Only the height counts. The same rise is the same slope.", working: "You've climbed just as much either way."}
      - {says: "The across part counts too. The height alone doesn't give the slope.", working: "You need it to divide."}
  - ask: What happens to the slope if the run gets longer and the rise stays the same?
    phrasings:
      - If I make a ramp longer but keep its height, what happens to the slope?
      - If you double the run, what happens to the gradient?
      - Does a bigger run make the slope bigger or smaller?
      - Same height but further across, is it steeper?
      - If the line takes longer to climb the same amount, does the slope change?
      - Two ramps have the same height but one is longer. Which is steeper?
      - Which is steeper, a short ramp or a long ramp of the same height?
    stances:
      - {of: [slope-is-the-rise], says: "The slope stays the same.", working: "It still goes up just as much."}
      - {of: [slope-is-run-over-rise], says: "The slope gets bigger.", working: "The top of the fraction is bigger."}
      - {says: "The slope gets smaller.", working: "You're dividing by more."}
  - ask: What happens to the slope if the rise gets bigger and the run stays the same?
    phrasings:
      - If you double the rise, what happens to the gradient?
      - Does a bigger rise make the slope bigger or smaller?
      - If I lift the top of the ramp higher, what happens to the slope?
      - Same run but more rise, is the slope greater?
      - If it goes up more over the same distance, does the slope change?
    stances:
      - {of: [slope-is-run-over-rise], says: "The slope gets smaller.", working: "You're dividing by more."}
      - {says: "The slope gets bigger.", working: "It goes up more."}
  - ask: Is the slope the same all along a straight line?
    phrasings:
      - Does it matter which two points you pick?
      - Would you get the same slope with different points on the line?
      - Does the slope change if the points are further apart?
      - Can one straight line have different slopes?
      - Is the gradient constant?
      - Does a bigger slope triangle give a bigger slope?
      - Does it matter which points you choose on the line?
      - If I pick two other points on the same line, is the slope the same?
    stances:
      - {of: [slope-is-the-rise], says: "It can change, depending on the points you use.", working: "Points that are further apart have more climb between them."}
      - {of: [slope-from-one-point], says: "It can change, depending on the points you use.", working: "y over x isn't always the same at another point."}
      - {says: "It's the same whichever points you use.", working: "The triangles are all the same shape."}
  - ask: Is a longer line steeper?
    phrasings:
      - Does the length of a line affect its slope?
      - If I extend the line, does the slope change?
      - Is the line that goes higher always the steeper one?
      - Is a taller hill always steeper?
      - Can a short line be steeper than a long one?
      - If you double both the rise and the run, does the slope change?
      - Would the slope change if I made the line longer?
      - If I keep drawing the line further, does it get steeper?
    stances:
      - {of: [slope-is-the-rise], says: "The one that climbs more has more slope, so carrying a line on makes its slope bigger.", working: "It ends up higher."}
      - {says: "Being longer or higher doesn't settle it.", working: "It depends on the across as well as the up."}
  - ask: Can you find a slope from just one point?
    phrasings:
      - How many points do you need to find the slope?
      - Do you need both points?
      - Is one point enough for the gradient?
      - Why do you need two points?
      - Can you just divide y by x?
      - Did you use both of the points?
    stances:
      - {of: [slope-from-one-point], says: "One point is enough.", working: "It's got a y and an x to divide."}
      - {says: "You need two points.", working: "You have to see what changes between them."}
  - ask: Does moving a line change its slope?
    phrasings:
      - If I slide the line up, does the slope change?
      - Do parallel lines have the same slope?
      - Does the y-intercept affect the gradient?
      - Is a line higher up the graph steeper?
      - What happens to the slope if you shift the line sideways?
      - Does it matter where the line starts?
      - If I move the line up 2, does the slope change?
      - What if I shift it up by 3 or 5?
      - Does the line have to go through the origin?
      - Does it matter if the line starts at the origin?
    stances:
      - {of: [slope-from-one-point], says: "The same line in a different place gets a different slope.", working: "Its points have different numbers to divide."}
      - {says: "The same line in a different place has the same slope.", working: "It's still tilted the same."}
  - ask: What does a negative slope mean?
    phrasings:
      - Can a slope be negative?
      - What is the slope like when a line goes downhill?
      - How can you tell if the gradient is positive or negative?
      - What does a line with negative slope look like?
      - When is the slope less than 0?
      - What does a positive slope look like?
    stances:
      - {of: [slope-from-one-point], says: "A slope is negative when one of the point's numbers has a minus. If not, it's positive.", working: "That's the only way the dividing gives a minus."}
      - {says: "Going right, a line with a negative slope goes down, and one with a positive slope goes up.", working: "The change in y is a minus when it drops."}
  - ask: What is the slope of a horizontal line?
    phrasings:
      - What is the gradient of a flat line?
      - Does a level line have a slope?
      - What does a slope of 0 mean?
      - Can the slope be zero?
      - What if the y values are the same?
      - What if the line doesn't go up at all?
    stances:
      - {of: [slope-from-one-point], says: "A flat line's slope depends on the point. It's only zero along the x-axis.", working: "You still have a y to divide by the x."}
      - {of: [slope-is-run-over-rise], says: "A flat line's slope is zero.", working: "There's no up to divide by, so I just put zero."}
      - {says: "A flat line's slope is zero.", working: "It doesn't go up at all, so it's zero."}
  - ask: What is the slope of a vertical line?
    phrasings:
      - What if the line goes straight up?
      - Can a slope be undefined?
      - What if the x values are the same?
      - What happens when the run is 0?
      - What is the gradient of a wall?
    stances:
      - {of: [slope-is-the-rise], says: "For a line going straight up, the slope is how tall it is.", working: "It's all climb."}
      - {of: [slope-is-run-over-rise], says: "For a line going straight up, the slope is zero.", working: "It goes zero across, and zero divided by anything is zero."}
      - {of: [slope-from-one-point], says: "For a line going straight up, it depends on the point you pick.", working: "The x stays put, but the y keeps changing."}
      - {says: "For a line going straight up, the slope is undefined.", working: "You'd be dividing by zero."}
  - ask: Does it matter which point you start with?
    phrasings:
      - Can you swap the two points?
      - Does the order of the points matter?
      - Which point do you subtract from which?
      - Do you get the same slope going the other way?
      - Which one is the first point?
      - If I switch the two points, do I get the same answer?
      - What if you do the points the other way round?
    stances:
      - {of: [slope-from-one-point], says: "Swapping them can change it.", working: "I use the second one, so I'd be using a different point."}
      - {of: [slope-is-the-rise], says: "I go from the first point to the second, so swapping them turns up into down.", working: "You'd be walking down the hill."}
      - {says: "You can start with either, if you do the same for x and y.", working: "Both signs flip, so they cancel."}
  - ask: Does a bigger slope mean a steeper line?
    phrasings:
      - How can you tell which of two lines is steeper?
      - What makes a line steep?
      - How do you compare two slopes?
      - Does a steep line have a big gradient or a small one?
      - What does steeper mean?
    stances:
      - {of: [slope-is-the-rise], says: "I find both slopes, and the one further from zero is steeper.", working: "It's the one that climbs more."}
      - {of: [slope-is-run-over-rise], says: "I find both slopes, and the one further from zero is steeper.", working: "I trust the dividing more than my drawing."}
      - {says: "I find both slopes, and the one further from zero is steeper.", working: "It has more up for its across."}
  - ask: What does a slope of 2 tell you?
    phrasings:
      - What does a slope of 3 mean?
      - What would a line with gradient 2 look like?
      - How would you draw a line with slope 3?
      - If the slope is 4, what does that mean?
      - What does it mean when the gradient is 5?
      - What does a slope of 1/2 mean?
      - What does the number you get for the slope stand for?
      - What does a slope of 1 look like?
    stances:
      - {of: [slope-is-the-rise], says: "That number is how far the line goes up altogether.", working: "It's from the start of the line to the end."}
      - {of: [slope-is-run-over-rise], says: "That number is how far the line goes across for each one up.", working: "It's the across shared out by the up."}
      - {of: [slope-from-one-point], says: "That number is what you times a point's x by to get its y.", working: "Dividing y by x gives it back."}
      - {says: "That number is how far the line goes up for each one across.", working: "It's the up shared out by the across."}
  - ask: What are rise and run?
    phrasings:
      - What does rise mean?
      - What does run mean?
      - Which way is the rise?
      - What is meant by the change in y?
      - How do you find the run?
    stances:
      - {says: "The rise is how far it goes up or down, and the run is how far it goes across.", working: "Rise is like the sun, and you run along the ground."}
  - ask: What do the numbers in a point mean?
    phrasings:
      - Which coordinate comes first?
      - What is an ordered pair?
      - How do you plot a point?
      - Which axis is the x-axis?
      - Which number is x and which is y?
    stances:
      - {says: "The first number is x, which is across. The second is y, which is up.", working: "Along the corridor, then up the stairs."}
  - ask: What do m and c stand for in a line's equation?
    phrasings:
      - What is the y-intercept?
      - What does m mean in y = mx + b?
      - Which part of y = mx + c is the slope?
      - What is slope-intercept form?
      - How do you find the slope from an equation?
      - What does the intercept tell you?
    stances:
      - {says: "The number with the x is the slope. The one on its own is the intercept, where it crosses the y-axis.", working: "We copied that into our notes."}
  - ask: Can a slope be a fraction?
    phrasings:
      - Does the slope have to be a whole number?
      - Can the gradient be a decimal?
      - Can a slope be less than 1?
      - Are slopes always integers?
      - Is it OK if the slope doesn't come out whole?
    stances:
      - {of: [slope-is-the-rise], says: "It's whole whenever the points have whole numbers.", working: "You only take away."}
      - {says: "It can be a fraction, even when the points have whole numbers.", working: "The dividing doesn't always go exactly."}
  - ask: Where is slope used in real life?
    phrasings:
      - When would you need slope outside school?
      - Give me a real-world example of gradient.
      - Why do we learn about slope?
      - What jobs use slope?
      - Where have you seen slopes?
    stances:
      - {says: "Ramps, roofs and hills have slopes. There's a road sign for one near my house.", working: "Builders need to know how steep to make things."}
