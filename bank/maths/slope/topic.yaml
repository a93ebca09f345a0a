title: Slope and intercept
grades: 6-8
explanation: >-
  The slope is how far a line goes up for each step to the right: the change in y divided by the change in x. Take
  both changes in the same direction. In y = mx + c, the number that multiplies x is the slope, and c is where the
  line crosses the y-axis.
practice:
  - "Slope through ({a=1..4}, {b=2..6}) and ({a+2}, {b+6})"
  - "Slope through ({a=1..3}, {b=9..14}) and ({a+4}, {b-8})"
  - "Slope of y = {5..9} − {2..4}x"
  - "Slope of y = {2..4}x + {5..9}"
  - "Intercept of y = {2..4}x − {5..9}"
  - "Slope of {2|3}y = {6|12|18}x + {2..9}"
  - "Slope of {2..5}x + y = {6..9}"
  - "Slope of {2|3}y = −{12|18|24}x + 6"
check:
  - problem: "Slope through ({a=1..4}, {b=2..6}) and ({c=a+2}, {d=b*3+2})"
    say: A straight line on a graph goes from ({a}, {b}) to ({c}, {d}). What is its slope?
  - problem: "Slope of y = {a=5..9} − {b=2..4}x"
    say: A graph shows the line y = {a} − {b}x. By how much does y change when x goes up by 1? Use a minus sign for a fall.
  - problem: "Intercept of y = {a=2..4}x − {b=5..9}"
    say: A graph shows the line y = {a}x − {b}. At what value of y does it cross the y-axis? Give just the number.
  - problem: "Slope of {a=2|3}y = {b=6|12|18}x + {c=2..9}"
    say: A ramp follows the line {a}y = {b}x + {c}. What is its slope?
