numbers:
  - '^(?!.*hypotenuse (?:of )?\d).*?(?:legs|sides)(?: of| are| measuring)?(?: lengths?)? {a}(?: ?[a-z]+)?(?: and|,) {b}'
  - 'a ?= ?{a}\D+b ?= ?{b}'
  - '{a}(?: -|,) {b}(?: -|,) \d+'
  - '{a}(?:\^2| squared) ?(?:\+|plus) ?{b}(?:\^2| squared)'
  - '{a}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? (?:north|south|east|west|out|across|along),? (?:and |then |and then )?{b}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? (?:north|south|east|west|up)'
  - '^(?!.*hypotenuse (?:of |is )?\d+\D+\d)\D*{a}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? (?:by|×|\+|and) {b}'
topics:
  - Pythagoras
  - the Pythagorean theorem
  - finding the hypotenuse of a right triangle
  - Why is a² + b² = c²?
  - The hypotenuse is shorter than the two legs together
  - a squared plus b squared is c squared
phrasings:
  - With legs 3 and 4 they say the hypotenuse is 7
  - Students think a + b = c in a right-angled triangle
  - Kids forget to square the sides before adding in Pythagoras
  - They get 14 for the longest side when the other sides are 6 and 8
  - My class thinks cutting along the diagonal of a field is as far as walking along two sides
  - Year 9 just add the two shorter sides of a right-angled triangle
  - Kira says a right triangle with sides 9 and 12 has a third side of 21
  - Go 3 blocks north and 4 blocks east, and they say that you are 7 blocks away as the crow flies
  - A ladder's foot is 5 feet from a wall and it reaches 12 feet up, so they make it 17 feet long
  - A TV is 16 inches by 12 inches and they give 28 for the diagonal
  - They recite a squared plus b squared equals c squared and then just add a and b
  - The shortcut across the park saves nothing, they say
  - The slanted side equals the other two put together, in their minds
  - They think crossing the pitch cornerwise is no shorter than going round the edge
  - They get the side opposite the right angle by totalling the other two
