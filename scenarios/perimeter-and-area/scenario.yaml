title: Perimeter and area
subject: mathematics
age: 11
misconception: same-perimeter-same-area
beliefs:
  - {id: area-from-both-sides, label: "Length and width together decide a shape's area, by multiplying"}
  - {id: same-perimeter-same-area, label: "The distance round a shape decides how its area compares"}
  - {id: area-scales-like-length, label: "When the sides are enlarged, the area grows by the same factor"}
  - {id: longer-shape-more-area, label: "The longest side of a shape decides how its area compares"}
sound: area-from-both-sides
opening_working: I pictured them both. The little one would fit right inside the other one.
understands: Give one or two rectangles, such as 4 by 6, and ask about area or perimeter. You can also enlarge one, or ask how area and perimeter are linked.
examples:
  - What is the area of a 5 by 8 rectangle?
  - Which has more area, a 4 by 5 rectangle or a 1 by 7 one?
  - What happens to the area if you double all the sides?
transfer: A loop of string is held as a square, then pulled slowly into a longer and thinner rectangle. Describe what happens to the space inside, right to the end.
ideas:
  # This idea and the next differ only in which measure is given, so their patterns go by "if" and by word order.
  - ask: Do shapes with the same perimeter have the same area?
    needs: ['\b(if|when|with)\b((?!area)[^,])*(same|equal) perimeter|^((?!(same|equal) (number of )?(area|tiles|squares)|areas? (is|are|stays?) (the )?(same|equal)|without changing (the|its) area).)*((same|equal|fixed) (amount of |length of |piece of )?(perimeter|fenc|string|rope|distance|wire)|perimeters? (is|are|stays?) (the )?(same|equal)|without changing (the|its) perimeter)|loop|reshap|bend|know(ing)? (only )?(the|its) perimeter|from (the|its) perimeter|perimeter (tell|decide|determine)', 'area|space|room|inside|grass|cover|size|big|hold|enclos']
    unless: '\b(if|when|with)\b((?!perimeter)[^,])*(same|equal) area|biggest|largest|most|greatest|max|square or|or a square'
    phrasings: ["If two rectangles have the same perimeter, must they have the same area?", Can two shapes have equal perimeters but different areas?, "If I reshape a loop of string, does the space inside change?", "If you know the perimeter, can you work out the area?", Do two gardens with the same amount of fence have the same room inside?, "If the perimeter stays the same, can the area change?", "Must two fields with the same length of fence be the same size?", "If the perimeters are equal, are the areas equal?", "Does the same perimeter mean the same area?", "If I bend the same piece of wire into a different rectangle, does it hold the same space?", "Does the perimeter tell you the area?", "Could two shapes need the same fence but hold different amounts?"]
    stances:
      - {of: [same-perimeter-same-area], says: "If the perimeter's the same, the area has to be too.", working: "It's the same fence, so it holds the same amount."}
      - {of: [longer-shape-more-area], says: "The areas can be different, even with the same perimeter.", working: "You could stretch one out really long, and then it'd have more."}
      - {says: "The areas can be different, even with the same perimeter.", working: "4 by 4 has 16 squares and 1 by 7 only has 7, and they're both 16 round."}
  - ask: Do shapes with the same area have the same perimeter?
    needs: ['\b(if|when|with)\b((?!perimeter)[^,])*(same|equal) area|^((?!(same|equal|fixed) (amount of |length of |piece of )?(perimeter|fenc|string|rope|distance|wire)|perimeters? (is|are|stays?) (the )?(same|equal)|without changing (the|its) perimeter).)*((same|equal) (number of )?(area|tiles|squares)|areas? (is|are|stays?) (the )?(same|equal)|without changing (the|its) area)|rearrang|know(ing)? (the|its) area', 'perimeter|fenc|round']
    unless: '\b(if|when|with)\b((?!area)[^,])*(same|equal) perimeter'
    phrasings: ["If two rectangles have the same area, must their perimeters be equal?", Can two shapes have equal areas but different perimeters?, "If I rearrange the same tiles, does the perimeter change?", "Can you change the perimeter without changing the area?", "If the areas are equal, are the perimeters equal?", "Do two gardens with the same area need the same amount of fence?"]
    stances:
      - {of: [same-perimeter-same-area], says: "If the area's the same, the perimeter has to be too.", working: "The same amount inside needs the same fence to hold it."}
      - {says: "The perimeters can be different, even with the same area.", working: "The same tiles in a long line have more edges showing."}
  - ask: Does a bigger perimeter always mean a bigger area?
    needs: ['perimeter|fenc', 'area|space|room|inside', 'bigg?|larg|great|long|more|small|less|short|increas|decreas|goes (up|down)|grow']
    unless: 'same (perimeter|area|amount|length)|doubl|twice|than (the|its) (area|perimeter)|biggest|largest|most'
    phrasings: ["If the perimeter increases, does the area have to increase?", Can a shape have a longer perimeter but less area?, Does more fence always give more space?, "If one rectangle has a larger area than another, is its perimeter larger too?", "Can the perimeter go up while the area goes down?", "Does the shape with the longer fence have more room inside?"]
    stances:
      - {of: [same-perimeter-same-area], says: "They always go up and down together.", working: "More fence goes round more stuff."}
      - {of: [longer-shape-more-area], says: "Not always. One can go up while the other goes down.", working: "1 by 7 isn't as far round as 5 by 5, but it's longer, so it has more."}
      - {says: "Not always. One can go up while the other goes down.", working: "1 by 10 is further round than 4 by 4, but it has fewer squares."}
  - ask: Does a longer rectangle always have more area?
    needs: ['long|thin|skinny|narrow|tall|stretch', 'area|space|room|bigger|cover']
    unless: 'perimeter|fenc|doubl|twice|string'
    phrasings: ["Does the shape with the longest side have the biggest area?", Can a long thin rectangle have less area than a square?, Can you tell which is bigger just from how long it is?, "If one rectangle is longer than another, does it cover more?", "Is the longest rectangle the biggest?", "Does the width matter for area, or just the length?", "Is a long skinny rectangle bigger than a short fat one?"]
    stances:
      - {of: [longer-shape-more-area], says: "The longer one always has more.", working: "You can see it goes on further."}
      - {of: [same-perimeter-same-area], says: "Not always. The width matters too.", working: "You have to count all the way round, not just one side."}
      - {says: "Not always. The width matters too.", working: "A really thin one has hardly any squares in it."}
  - ask: For a fixed perimeter, which rectangle has the most area?
    needs: ['perimeter|fenc|string|rope', 'biggest|largest|most|greatest|max|square.* or |or a square', 'area|space|room']
    phrasings: [What shape gives the most space for the same fence?, "With the same perimeter, which has more area, a square or a long thin rectangle?", How would you get the biggest area from a length of fencing?]
    stances:
      - {of: [same-perimeter-same-area], says: "They all have the same area.", working: "It's the same fence whichever way you bend it."}
      - {of: [longer-shape-more-area], says: "A really long, thin one.", working: "That way it reaches furthest."}
      - {says: "The square has the most.", working: "The thinner you make it, the more squares you lose."}
  - ask: How do you decide which of two shapes has more area?
    needs: ['how (do|can|would|could)|what do you (look|check)', 'which|compar', 'area|bigger|space|larger']
    phrasings: [How can you tell which rectangle is bigger?, How do you compare the areas of two rectangles?, What do you look at to know which one covers more space?]
    stances:
      - {of: [same-perimeter-same-area], says: "I see how far it is round each one.", working: "Adding is quicker than timesing, and it tells you the same."}
      - {of: [longer-shape-more-area], says: "I look for the one that reaches furthest.", working: "You don't need a sum when you can just see it."}
      - {says: "I multiply the length by the width for each one.", working: "That counts the squares inside."}
  - ask: How are area and perimeter related?
    needs: ['area', 'perimeter', 'relat|connect|link|depend|go together|to do with|affect']
    phrasings: [Does area depend on perimeter?, Is there a connection between perimeter and area?, Do perimeter and area always go together?]
    stances:
      - {of: [same-perimeter-same-area], says: "They go together. One tells you about the other.", working: "The outside is what holds the inside in."}
      - {says: "They both come from the sides, but one doesn't fix the other.", working: "You can change the shape and keep one of them the same."}
  - ask: When a shape is enlarged, does its area grow at the same rate as its sides?
    needs: ['enlarg|scal|grow|zoom', 'area']
    unless: 'perimeter|fenc'
    phrasings: [What happens to the area when you scale up a shape?, Does area go up by the scale factor?]
    stances:
      - {of: [area-scales-like-length], says: "The area gets timesed by the same number as the sides.", working: "It's all one shape, so it all grows the same."}
      - {says: "The area grows faster than the sides do.", working: "It gets longer and wider at once."}
  - ask: What is the difference between area and perimeter?
    needs: ['area', 'perimeter', 'differen(ce|t from|t\W*$)|same thing|what (is|are)|explain|mean|(area|perimeter) the same as|area or (the )?perimeter|perimeter or (the )?area']
    unless: 'bigg|larg|same (area|perimeter)|different (area|perimeter)|doubl|equal'
    phrasings: [Are area and perimeter the same thing?, What do perimeter and area mean?, Would you use area or perimeter for a fence?, "To put a fence round a garden, do I need the area or the perimeter?", "Is the amount of carpet area or perimeter?", "How are area and perimeter different?"]
    stances:
      - {says: "They're different things. Perimeter is the distance round the edge, like a fence. Area is the space inside, like a carpet.", working: "One you walk round, and one you cover."}
  - ask: What does area mean?
    needs: ['area', 'what (is|does|area is)|what''s|how (do|would|can|to)|formula|mean|explain|defin|multiply']
    unless: 'perimeter|triang|circ|which|compar|happen|doubl|unit|volume|surface|trapez|parallel'
    phrasings: [What is area?, How do you work out the area of a rectangle?, What is the formula for the area of a square?, What does area measure?, "Do you add or multiply to get the area?", "How do you calculate area?", "Explain area in your own words.", "Why do we multiply to find the area?", "Tell me what area is."]
    stances:
      - {says: "Area is the space inside. For a rectangle, the formula is length times width, which counts the rows of squares.", working: "It's on the poster in our classroom."}
  - ask: What does perimeter mean?
    needs: ['perimeter', 'what (is|does|perimeter is)|what''s|how (do|would|can|to)|formula|mean|explain|defin']
    unless: 'area|circ|which|compar|happen|doubl|unit'
    phrasings: [What is perimeter?, How do you work out the perimeter of a rectangle?, What is the formula for perimeter?, "How do you calculate perimeter?", "Explain perimeter in your own words."]
    stances:
      - {says: "Perimeter is the distance round the outside. You add up all the sides.", working: "It's like walking round the edge of the playground."}
  - ask: What units are area and perimeter measured in?
    needs: ['unit|squared|square (cent|met|cm)', 'area|perimeter']
    phrasings: [What units do you use for area?, Why is area in square centimetres?, What unit is perimeter measured in?]
    stances:
      - {says: "Area is in square units, like cm², because it counts squares. Perimeter is in plain ones, like cm.", working: "We lose a mark if we forget the little two."}
  - ask: Is a square a rectangle?
    needs: ['square|rectangle', 'is a square a|rectangle a square|how many (sides|corners)|what (is|makes) a (rectangle|square)\W*$|difference between']
    unless: 'area|perimeter'
    phrasings: [How many sides does a rectangle have?, What is a rectangle?, What is the difference between a square and a rectangle?]
    stances:
      - {says: "A rectangle has four sides and four right angles. A square is one with all its sides equal.", working: "We sorted them into hoops."}
  - ask: Does cutting a shape up and rearranging it change its area?
    needs: ['\bcut|rearrang|pieces', 'area|space']
    unless: 'perimeter|\boff\b|away|remov|corner|each (piece|1/2)'
    phrasings: ["If I cut a rectangle in half and put the two pieces end to end, is the area the same?", "If you rearrange the pieces of a square, does it cover the same space?"]
    stances:
      - {of: [same-perimeter-same-area], says: "The area can change when you move the pieces.", working: "The new shape might be further round."}
      - {of: [longer-shape-more-area], says: "The area can change when you move the pieces.", working: "If you put them end to end it reaches further."}
      - {says: "The area stays the same.", working: "It's all the same squares, just moved."}
