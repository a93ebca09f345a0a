title: Perimeter and area
subject: mathematics
age: 11
misconception: same-perimeter-same-area
beliefs:
  - id: area-from-both-sides
    label: Length and width together decide a shape's area, by multiplying
    says: It's rows of squares, so both sides count.
    draws: "I draw it on squared paper, with every row of squares and every edge showing, and count. {answer}"
  - id: same-perimeter-same-area
    label: The distance round a shape decides how its area compares
    draws: "I draw just the outlines, and trace all the way round with my finger. {answer}"
  - id: area-scales-like-length
    label: When the sides are enlarged, the area grows by the same factor
    draws: "I draw the old shape, and make the new one by laying copies of it in a single row. {answer}"
  - id: longer-shape-more-area
    label: The longest side of a shape decides how its area compares
    draws: "I draw the shapes lying down from the same starting line, and see which sticks out furthest. {answer}"
sound: area-from-both-sides
opening_working: I pictured them both. The little one would fit right inside the other one.
understands: Give one or two rectangles, such as 4 by 6, and ask about area or perimeter. You can also enlarge one, ask for a missing side, or ask how area and perimeter are linked.
examples:
  - What is the area of a 5 by 8 rectangle?
  - Which has more area, a 4 by 5 rectangle or a 1 by 7 one?
  - What happens to the area if you double all the sides?
transfer: A loop of string is held as a square, then pulled slowly into a longer and thinner rectangle. Describe what happens to the space inside, right to the end.
phrasebooks: [rectangles]
openings:
  - {kind: bigger_area, a: "{w=2..4}", b: "{l=5..6}", c: "{w+1}", d: "{l+3}"}
  - {kind: bigger_area, a: "{w=4..6}", b: "{l=7..9}", c: "{w-2}", d: "{l-2}"}
probes:
  - {kind: bigger_area, a: "{w=4..6}", b: "{l=6..8}", c: "{w-3}", d: "{l+3}"}
  - {kind: enlarge, a: "{2..3}", b: "{4..5}", by: "{2..3}"}
  - {kind: best, round: "{16|20|24|28|32|36}"}
checks:
  - {kind: bigger_area, a: "{a=4..6}", b: "{b=6..8}", c: "{c=a-2}", d: "{d=b+2}", say: "One rabbit run is {a} by {b} metres and another is {c} by {d}. Which gives the rabbit more grass?"}
  - {kind: bigger_area, a: "{a=2..3}", b: "{b=9..11}", c: "{c=a+3}", d: "{d=b-3}", say: "One tray of flapjack is {a} by {b} inches and another is {c} by {d}. They are equally thick. Which is more to eat?"}
  - {kind: bigger_area, a: "{a=4..6}", b: "{b=6..8}", c: "{c=a-2}", d: "{d=b+2}", say: "Two stages need painting. One is {a} by {b} metres and the other is {c} by {d}. Which takes more paint?"}
  - {kind: enlarge_area, area: "{n=6|8|10|12|20}", by: "{k=2..3}", say: "A patio takes {n} slabs. Another is {k} times as long and {k} times as wide. How many slabs does it take?"}
  - {kind: enlarge_area, area: "{n=6|8|10|12|20}", by: "{k=2..3}", say: "A picture uses {n} beads. A copy is {k} times as tall and {k} times as wide. How many beads fill the copy?"}
  - {kind: enlarge_area, area: "{n=6|8|10|12|20}", by: "{k=2..3}", say: "A lawn needs {n} cups of seed. A park lawn is {k} times as long and {k} times as wide. How many cups does it need?"}
ideas:
  - ask: Do shapes with the same perimeter have the same area?
    phrasings:
      - If two rectangles have the same perimeter, must they have the same area?
      - Can two shapes have equal perimeters but different areas?
      - If I reshape a loop of string, does the space inside change?
      - If you know the perimeter, can you work out the area?
      - Do two gardens with the same amount of fence have the same room inside?
      - If the perimeter stays the same, can the area change?
      - Must two fields with the same length of fence be the same size?
      - If the perimeters are equal, are the areas equal?
      - Does the same perimeter mean the same area?
      - If I bend the same piece of wire into a different rectangle, does it hold the same space?
      - Does the perimeter tell you the area?
      - Could two shapes need the same fence but hold different amounts?
      - If you squash a rectangle flatter but keep the same outline, is there still as much inside?
      - If I only tell you the perimeter, could you find the area?
      - Same perimeter, same area?
      - A friend says equal perimeters means equal areas. Do you agree?
      - Can you change the area without changing the perimeter?
      - Two pens use the same amount of fencing. Do the animals get the same space?
      - If you stretch a square into a thin rectangle and keep the perimeter, what happens to the area?
      - If I change the shape of a loop of string, does the area change?
    stances:
      - {of: [same-perimeter-same-area], says: "The perimeter fixes the area. If the perimeter's the same, the area has to be too.", working: "It's the same fence, so it holds the same amount."}
      - {of: [longer-shape-more-area], says: "The perimeter doesn't fix the area. The areas can be different, even with the same perimeter.", working: "You could stretch one out really long, and then it'd have more."}
      - {says: "The perimeter doesn't fix the area. The areas can be different, even with the same perimeter.", working: "4 by 4 has 16 squares and 1 by 7 only has 7, and they're both 16 round."}
  - ask: Do shapes with the same area have the same perimeter?
    phrasings:
      - If two rectangles have the same area, must their perimeters be equal?
      - Can two shapes have equal areas but different perimeters?
      - If I rearrange the same tiles, does the perimeter change?
      - Can you change the perimeter without changing the area?
      - If the areas are equal, are the perimeters equal?
      - Do two gardens with the same area need the same amount of fence?
      - If you know the area, can you work out the perimeter?
      - Does the area tell you the perimeter?
      - Two rooms take the same amount of carpet. Is it the same distance round them?
      - Does the same area mean the same perimeter?
      - If the area stays the same, can the perimeter change?
      - Same area, same perimeter?
      - If I use the same number of tiles in a different shape, is the distance around the same?
      - Can the perimeter change if the area doesn't?
    stances:
      - {of: [same-perimeter-same-area], says: "The area fixes the perimeter. If the area's the same, the perimeter has to be too.", working: "The same amount inside needs the same fence to hold it."}
      - {says: "The area doesn't fix the perimeter. The perimeters can be different, even with the same area.", working: "The same tiles in a long line have more edges showing."}
  - ask: Does a bigger perimeter always mean a bigger area?
    phrasings:
      - If the perimeter increases, does the area have to increase?
      - Can a shape have a longer perimeter but less area?
      - Does more fence always give more space?
      - If one rectangle has a larger area than another, is its perimeter larger too?
      - Can the perimeter go up while the area goes down?
      - Does the shape with the longer fence have more room inside?
      - Can a shape have a huge perimeter and a tiny area?
      - If it takes longer to walk round one field, is it the bigger field?
      - Does a smaller perimeter mean a smaller area?
      - Of two rectangles, does the one with the greater perimeter have the greater area?
      - If I buy more fencing, will my garden definitely have more space?
      - If the area gets bigger, must the perimeter get bigger?
      - Bigger perimeter, bigger area?
      - Can you make the perimeter longer and the area smaller?
      - Could a skinny shape have a big perimeter but a small area?
    stances:
      - {of: [same-perimeter-same-area], says: "Perimeter and area always go up and down together.", working: "More fence goes round more stuff."}
      - {of: [longer-shape-more-area], says: "Perimeter and area do not always go together. One can go up while the other goes down.", working: "1 by 7 isn't as far round as 5 by 5, but it's longer, so it has more."}
      - {says: "Perimeter and area do not always go together. One can go up while the other goes down.", working: "1 by 10 is further round than 4 by 4, but it has fewer squares."}
  - ask: Does a longer rectangle always have more area?
    phrasings:
      - Does the shape with the longest side have the biggest area?
      - Can a long thin rectangle have less area than a square?
      - Can you tell which is bigger just from how long it is?
      - If one rectangle is longer than another, does it cover more?
      - Is the longest rectangle the biggest?
      - Does the width matter for area, or just the length?
      - Is a long skinny rectangle bigger than a short fat one?
      - Can a short rectangle have more area than a long one?
      - Is the taller shape always the bigger one?
      - Which matters more for area, the length or the width?
      - Can you judge the area from just one side, the longest?
      - Does a long corridor have more floor space than a square room?
      - Of two rectangles, does the longer have more space inside?
      - Does longer mean bigger?
    stances:
      - {of: [longer-shape-more-area], says: "The longer one always has more. It's the length that counts most.", working: "You can see it goes on further."}
      - {of: [same-perimeter-same-area], says: "Being longer doesn't settle it. The width matters just as much.", working: "You have to count all the way round, not just one side."}
      - {says: "Being longer doesn't settle it. The width matters just as much.", working: "A really thin one has hardly any squares in it."}
  - ask: For a fixed perimeter, which rectangle has the most area?
    phrasings:
      - What shape gives the most space for the same fence?
      - With the same perimeter, which has more area, a square or a long thin rectangle?
      - How would you get the biggest area from a length of fencing?
      - What's the best shape for a pen if you only have so much fence?
      - Which rectangle holds the most for a given perimeter?
      - How should I arrange my rope to get the largest space inside?
      - Does a square give the biggest area for its perimeter?
      - How do you maximise the area with a set amount of fencing?
      - With one piece of string, what shape encloses the most room?
      - Would a square or a skinny rectangle hold more, if the string is the same?
      - With the same fence, is a square or a long rectangle better?
    stances:
      - {of: [same-perimeter-same-area], says: "They all have the same area.", working: "It's the same fence whichever way you bend it."}
      - {of: [longer-shape-more-area], says: "A really long, thin one.", working: "That way it reaches furthest."}
      - {says: "The square has the most.", working: "The thinner you make it, the more squares you lose."}
  - ask: How do you decide which of two shapes has more area?
    phrasings:
      - How can you tell which rectangle is bigger?
      - How do you compare the areas of two rectangles?
      - What do you look at to know which one covers more space?
      - What does it mean for one rectangle to be bigger?
      - What do you mean by bigger?
      - What makes one shape larger than another?
      - How would you know which of two gardens has more room?
      - Is there a quick way to tell which shape has more area?
      - What do you measure to see which is bigger?
      - How could you compare two shapes without counting squares?
      - How did you decide which was bigger, what did you look at?
      - What do you look at first when comparing two rectangles?
      - What's your method for finding the bigger shape?
      - Did you look at the sides or the inside to see which is bigger?
    stances:
      - {of: [same-perimeter-same-area], says: "To see which has more space, I see how far it is round each one.", working: "Adding is quicker than timesing, and it tells you the same."}
      - {of: [longer-shape-more-area], says: "To see which has more space, I look for the one that reaches furthest.", working: "You don't need a sum when you can just see it."}
      - {says: "To see which has more space, I multiply the length by the width for each one.", working: "That counts the squares inside."}
  - ask: How are area and perimeter related?
    phrasings:
      - Does area depend on perimeter?
      - Is there a connection between perimeter and area?
      - Do perimeter and area always go together?
      - What's the relationship between area and perimeter?
      - Does perimeter have anything to do with area?
      - Does changing the perimeter affect the area?
      - Are the two linked, area and perimeter?
      - What do area and perimeter have in common?
      - If the perimeter changes, does the area change too?
      - Is there a link between how far round a shape is and how much is inside?
    stances:
      - {of: [same-perimeter-same-area], says: "They go together. One tells you about the other.", working: "The outside is what holds the inside in."}
      - {says: "They both come from the sides, but one doesn't fix the other.", working: "You can change the shape and keep one of them the same."}
  - ask: When a shape is enlarged, does its area grow at the same rate as its sides?
    phrasings:
      - What happens to the area when you scale up a shape?
      - Does area go up by the scale factor?
      - Does the area grow in proportion to the sides?
      - If you enlarge a photo, how does its area change?
      - Do the sides and the area scale by the same amount?
      - When a square grows, which grows faster, the side or the area?
      - If you shrink a shape, does the area shrink at the same rate?
      - How does the scale factor affect the area?
      - When all the sides get longer, does the area go up by the same factor?
    stances:
      - {of: [area-scales-like-length], says: "The area gets timesed by the same number as the sides.", working: "It's all one shape, so it all grows the same."}
      - {says: "The area changes faster than the sides do. It gets timesed by their number twice.", working: "The length and the width both change at once."}
  - ask: What is the difference between area and perimeter?
    phrasings:
      - Are area and perimeter the same thing?
      - What do perimeter and area mean?
      - Would you use area or perimeter for a fence?
      - To put a fence round a garden, do I need the area or the perimeter?
      - Is the amount of carpet area or perimeter?
      - How are area and perimeter different?
      - Which would I need for buying wallpaper, area or perimeter?
      - How do you remember which is area and which is perimeter?
      - Is a picture frame about perimeter or area?
      - Is painting a wall an area problem or a perimeter problem?
      - Which one is the inside, area or perimeter?
      - How do you tell the two apart, area and perimeter?
      - For grass seed would you measure the area or the perimeter?
      - Is area the same as perimeter?
      - Is area the inside or the outside?
      - Which one is the distance around the outside?
    stances:
      - {says: "They're different things. Perimeter is the distance round the edge, like a fence or a frame, so you add the sides. Area is the space inside, like carpet, paint or grass, so you multiply length by width.", working: "One you walk round, and one you cover."}
  - ask: What does area mean?
    phrasings:
      - What is area?
      - How do you work out the area of a rectangle?
      - What is the formula for the area of a square?
      - What does area measure?
      - Do you add or multiply to get the area?
      - How do you calculate area?
      - Explain area in your own words.
      - Why do we multiply to find the area?
      - Tell me what area is.
      - Why do you multiply length by width?
      - What does length times width tell you?
      - What are you counting when you find the area?
      - How do you find the space inside a rectangle?
      - How do you find the area of a square?
    stances:
      - {says: "Area is the space inside. For a rectangle, the formula is length times width, which counts the rows of squares.", working: "It's on the poster in our classroom."}
  - ask: What does perimeter mean?
    phrasings:
      - What is perimeter?
      - How do you work out the perimeter of a rectangle?
      - What is the formula for perimeter?
      - How do you calculate perimeter?
      - Explain perimeter in your own words.
      - How do you find the distance around a shape?
      - What does the perimeter measure?
      - Why do you add all four sides for perimeter?
      - Do you add or multiply for perimeter?
      - How do you find the perimeter of a square?
      - Why is the perimeter two lengths and two widths?
      - What are we measuring when we measure perimeter?
      - What's the rule for perimeter?
      - Which part of the shape is the perimeter?
    stances:
      - {says: "Perimeter is the distance round the outside. You add up all the sides, so for a rectangle it's two lengths and two widths.", working: "It's like walking round the edge of the playground."}
  - ask: What units are area and perimeter measured in?
    phrasings:
      - What units do you use for area?
      - Why is area in square centimetres?
      - What unit is perimeter measured in?
      - What does the little 2 in cm² mean?
      - Why do we say square units?
      - Is perimeter measured in cm or cm²?
      - What is a square centimetre?
      - Do area and perimeter have the same units?
      - Why do we write squared after an area?
      - What does a square metre mean?
    stances:
      - {says: "Area is in square units, like cm², because it counts squares that are 1 cm each way. Perimeter is a length, so it's in plain ones, like cm.", working: "We lose a mark if we forget the little two."}
  - ask: Is a square a rectangle?
    phrasings:
      - How many sides does a rectangle have?
      - What is a rectangle?
      - What is the difference between a square and a rectangle?
      - Does a square count as a rectangle?
      - Is every square also a rectangle?
      - What makes a square special?
      - Are the opposite sides of a rectangle equal?
      - What are the properties of a rectangle?
      - Is a rectangle a square?
    stances:
      - {says: "A rectangle has four right angles and four sides, with opposite sides equal. A square is a rectangle with all its sides equal.", working: "We sorted them into hoops."}
  - ask: Does cutting a shape up and rearranging it change its area?
    phrasings:
      - If I cut a rectangle in half and put the two pieces end to end, is the area the same?
      - If you rearrange the pieces of a square, does it cover the same space?
      - If I cut a sheet into two and tape it into a new shape, is there as much paper?
      - Does moving the pieces around change the area?
      - If I rearrange the same tiles, do they cover the same area?
      - If you slice a shape into strips and line them up, what happens to the area?
      - Do tangram pieces always cover the same space?
      - If I cut one piece and move it to the other side, is the area different?
    stances:
      - {of: [same-perimeter-same-area], says: "The area can change when you move the pieces.", working: "The new shape might be further round."}
      - {of: [longer-shape-more-area], says: "The area can change when you move the pieces.", working: "If you put them end to end it reaches further."}
      - {says: "The area stays the same.", working: "It's all the same squares, just moved."}
  - ask: Can area and perimeter be the same number?
    phrasings:
      - Is the area always bigger than the perimeter?
      - Can the perimeter be larger than the area?
      - Can a shape's area equal its perimeter?
      - Which is usually bigger, the area or the perimeter?
      - Could the area and the perimeter ever be equal?
      - Is there a rectangle whose area and perimeter have the same value?
      - Is the perimeter always less than the area?
      - Can one rectangle give the same answer for area and perimeter?
    stances:
      - {says: "Either number can be the bigger one, or they can match. A 4 by 4 gives 16 for both. They measure different things, though.", working: "One counts squares and one counts the edge."}
  - ask: Does turning a rectangle change its area or perimeter?
    phrasings:
      - If I turn a rectangle on its side, does the area change?
      - Does rotating a shape change its perimeter?
      - Does it matter which side is the length and which is the width?
      - If I swap the length and the width, is the area the same?
      - Is a rectangle bigger when it's standing upright?
      - If you flip a shape over, does it cover the same space?
      - Does the order you multiply the two sides in matter?
      - How do you know which side is the length?
    stances:
      - {says: "It doesn't matter which way round it is, or which side you call the length. The area and the perimeter both stay the same.", working: "It's still the same shape."}
  - ask: What happens if you cut a piece out of a rectangle?
    phrasings:
      - If I cut a corner off a rectangle, what happens to the perimeter?
      - If you cut a small square out of the corner, does the area change?
      - Does removing a piece always make the perimeter smaller?
      - Can you take some area away and make the perimeter longer?
      - If I cut a notch in one side, what happens to the area and perimeter?
      - If you take a bite out of a shape, is it further round?
      - If I remove one tile from the corner, is the perimeter the same?
      - Does snipping a bit off reduce the area?
      - If you fold a piece of paper in half, what happens to its area?
      - If I cut a rectangle in half, is the perimeter halved too?
      - If you cut a shape in half, what happens to the area?
    stances:
      - {of: [same-perimeter-same-area], says: "The area goes down by the bit you lose, so the perimeter goes down with it.", working: "There's less inside, so it needs less fence."}
      - {says: "The area goes down by the bit you lose, but the perimeter doesn't keep step. Halving a rectangle takes less than half off it, a square out of the corner leaves it the same, and a notch makes it longer.", working: "You have to follow the new edge with your finger."}
  - ask: Does a shape that fits inside another have less area?
    phrasings:
      - If one shape fits inside another, does it have less area?
      - If a rectangle is both longer and wider, is it bigger?
      - Could you compare two rectangles by putting one on top of the other?
      - If one rectangle covers the other completely, which has more area?
      - Does a rectangle inside another have a smaller perimeter?
      - If both sides are longer, must the area be greater?
      - Can a rectangle that fits within another have more space?
      - Does the small one fit inside the big one?
    stances:
      - {says: "A rectangle that fits inside another has less area and less perimeter. The one that's longer and wider has more of both.", working: "There's some left showing round the little one."}
  - ask: What do you need to know to work out area or perimeter?
    phrasings:
      - What do you need to know to find the area?
      - What measurements do you need for the perimeter?
      - Can you find the area if you only know one side?
      - Do you have to measure all four sides?
      - Is knowing just the length enough for the area?
      - What information do you need about a rectangle?
      - How many sides do you need to measure?
      - What would you need to measure to carpet a room?
      - What would you measure?
      - What do I need to tell you so that you can find the area?
      - Do you need both the length and the width to get the area?
    stances:
      - {says: "To work out either one exactly, you need the length and the width. For a square, one side is enough.", working: "The opposite sides match, so you get those for free."}
  - ask: How can you find an area without the formula?
    phrasings:
      - Could you find the area without a formula?
      - Can you find area by counting squares?
      - How would you find the area of a leaf?
      - How do you find the area of an irregular shape?
      - How could grid paper help you find the area?
      - Is counting the tiles the same as multiplying?
      - Is there another way to get the area?
      - How would you estimate the area of your hand?
      - Could you use tiles to find out?
      - How could squared paper help?
      - How could you check the area by covering it?
      - Could you work out the area by counting?
    stances:
      - {says: "You can cover it with squares and count them, putting part squares together. For a rectangle, that comes to the same as multiplying.", working: "We did it with our hands on squared paper."}
  - ask: Do other shapes have an area and a perimeter?
    phrasings:
      - Does a circle have a perimeter?
      - Do all shapes have an area?
      - Does length times width work for every shape?
      - Can a curved shape have an area?
      - How would you measure the perimeter of a curved shape?
      - Is perimeter only for rectangles?
      - How do you find the perimeter of a triangle?
      - Does the area formula work for triangles too?
      - How do you find the area of an L shape?
      - How would you work out the area of a compound shape?
      - How do you find the perimeter of an L-shaped room?
      - Can you split an L shape into two rectangles to get its area?
    stances:
      - {says: "Every closed flat shape has both. For the perimeter, add the sides or use string. Length times width is only for rectangles, so you split something like an L shape into those.", working: "Anything you can colour in has an inside and an edge."}
  - ask: What happens to the area if you double the length and halve the width?
    phrasings:
      - If a rectangle is twice as long but half as wide, is the area the same?
      - Double one side and halve the other. Does the area change?
      - If I halve the length and double the width, what happens to the space inside?
      - Does doubling one side cancel out halving the other?
      - Is a rectangle half as tall and twice as wide bigger or smaller?
      - Would it cover more if it were twice the length and half the width?
      - Can you keep the area by doubling the base and halving the height?
      - One side doubles and the other halves. What about the area?
    stances:
      - {of: [same-perimeter-same-area], says: "The area usually changes.", working: "It's usually a different distance round, so it holds a different amount."}
      - {of: [longer-shape-more-area], says: "The area usually changes.", working: "Whichever one reaches further has more."}
      - {says: "The area stays the same.", working: "Timesing by two and halving undo each other."}
  - ask: What happens when you join two shapes together?
    phrasings:
      - If I push two squares together, does the perimeter double?
      - When you join two rectangles, do their areas add up?
      - Can you add the perimeters of two shapes that are stuck together?
      - If I put two tables side by side, what happens to the distance round?
      - What happens to the area when you combine two shapes?
      - Does putting two identical rectangles end to end double the area?
      - Do the edges in the middle count when shapes are joined?
      - If two tiles are next to each other, what happens to the perimeter?
    stances:
      - {of: [same-perimeter-same-area], says: "The areas add up, and so do the perimeters.", working: "There's more inside, so there's that much more outside."}
      - {says: "The areas add up, but the perimeters don't. The edges that touch aren't on the outside any more.", working: "You wouldn't put a fence down the middle."}
  - ask: How many square centimetres make a square metre?
    phrasings:
      - How many square centimetres are in a square metre?
      - Is one square metre 100 square centimetres?
      - How do you convert square metres to square centimetres?
      - How many cm² in 1 m²?
      - Is a square metre the same as a hundred square centimetres?
      - How many centimetre squares fit in a square metre?
      - How do you change cm² into m²?
      - If 1 m is 100 cm, how many square cm is a square metre?
    stances:
      - {of: [area-scales-like-length], says: "There are 100 square centimetres in a square metre.", working: "The sides are 100 times as long, so the inside is too."}
      - {says: "There are 10,000 square centimetres in a square metre.", working: "It's 100 rows of 100."}
  - ask: Do rectangles with the same area or perimeter have to be the same shape?
    phrasings:
      - Do two rectangles with the same area have to be the same shape?
      - Can two different rectangles have the same perimeter?
      - Can shapes look different but have the same area?
      - Is there more than one rectangle with a given area?
      - If the perimeters are the same, must the shapes be identical?
      - Does the same area mean the same dimensions?
      - Can two different shapes have equal areas?
      - Can rectangles with different sides have the same perimeter?
      - Give me two different rectangles with the same perimeter.
      - Can you find two rectangles with the same area?
    stances:
      - {says: "They don't have to be the same shape. 2 by 6 and 3 by 5 are both 16 round, and 2 × 6 and 3 × 4 both make 12.", working: "Different pairs of sides can come to the same answer."}
  - ask: What happens if you make a rectangle longer but keep its width?
    phrasings:
      - If I make a rectangle longer, what happens to its area and perimeter?
      - If you double only the length, does the perimeter double?
      - What happens to the perimeter when you increase the width?
      - If two rectangles have the same width, does the longer one have more area?
      - If I add one or two to the length, does the area go up?
      - Does extending one side change the area?
      - If I add another row of tiles, what happens to the perimeter?
      - Does making it wider increase the area?
    stances:
      - {says: "If one side grows and the other stays, the area and the perimeter both go up. The perimeter only gains the extra bit twice, once on each side.", working: "You're adding a strip on the end."}
  - ask: When a shape is enlarged, do its area and perimeter change in the same way?
    phrasings:
      - If you double the perimeter, does the area double?
      - When you double all the sides, do the area and perimeter both double?
      - Which grows faster when you scale up a shape, area or perimeter?
      - If I have twice as much fence, do I get twice the space?
      - If the area doubles, does the perimeter double too?
      - What happens to the area and the perimeter when you enlarge a rectangle?
      - Does tripling the perimeter triple the area?
      - Do area and perimeter scale by the same factor?
    stances:
      - {of: [area-scales-like-length], says: "If it keeps its shape, they both get timesed by the same number.", working: "It's all one shape, so it all grows the same."}
      - {says: "If it keeps its shape, the area grows faster. Twice the perimeter gives four times the area.", working: "It gets longer and wider at once."}
  - ask: How do you find a missing side?
    phrasings:
      - If you know the area and one side, how do you find the other side?
      - How do you get the width from the perimeter and the length?
      - Can you work backwards from the area to a side?
      - How would you find the side of a square from its perimeter?
      - How do you work out a missing length?
      - If I give you the area and the width, can you find the length?
      - How do you find the side of a square from its area?
      - What do you do to find an unknown side of a rectangle?
    stances:
      - {says: "From the area, divide by the side you know. From the perimeter, halve it and take away the side you know. For a square, it's the square root of the area, or a quarter of the perimeter.", working: "You undo the formula."}
  - ask: Where are area and perimeter used in real life?
    phrasings:
      - When would you need to know a perimeter?
      - When would you use area outside school?
      - Why do we learn about area and perimeter?
      - Give me a real-life example of area.
      - What jobs use area and perimeter?
      - What is perimeter useful for?
      - Have you used area at home?
      - What's the point of finding the area?
      - When do people need to work out area?
      - Why would anyone need to find a perimeter?
      - Who uses area in their work?
    stances:
      - {says: "You need area for carpet, paint or turf, and perimeter for a fence, a frame or a ribbon.", working: "We measured my bedroom for a new carpet."}
  - ask: For a fixed area, which rectangle has the shortest perimeter?
    phrasings:
      - Which shape needs the least fence for the same area?
      - How would you arrange some tiles to get the longest perimeter?
      - With the same area, which has the smallest perimeter, a square or a thin rectangle?
      - How do you minimise the perimeter for a given area?
      - What rectangle has the biggest perimeter for its area?
      - How should I lay out the squares for the shortest border?
      - How can I save on fencing and keep the same space?
      - Which arrangement of the same tiles has the most edge?
      - What kind of rectangle has a big perimeter for its area?
    stances:
      - {of: [same-perimeter-same-area], says: "With the same area, they all have the same perimeter.", working: "The same amount inside needs the same fence to hold it."}
      - {says: "With the same area, a square has the shortest perimeter. The thinner you make it, the further it is round.", working: "Tiles in a long line have more edges showing."}
