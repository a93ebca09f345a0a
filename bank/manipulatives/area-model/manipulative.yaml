title: Rows of tiles
sentence: My students think that 3(x + 2) is the same as 3x + 2.
misconception: distribute-to-first-term-only
standard: 6.EE.A.3
picture: An area model. Each row of a rectangle has one x tile and some ones. A dashed outline holds all the x tiles but only the first row of ones.
height: 286
controls:
  rows: {label: Number of rows, range: [1, 9, 1], start: 1}
  ones: {label: Ones in each row, range: [1, 9, 1], start: 2}
  x: {label: Length of x, range: [2, 8, 1], start: 6}
predict:
  ask: Which of these has the greater value, {rows}(x + {ones}) or {rows}x + {ones}?
  at: {rows: 3, ones: 2}
  options:
    - {say: "{rows}(x + {ones}) is greater", when: "area('tile') + area('left-out') > area('guess')"}
    - {say: "{rows}x + {ones} is greater", when: "area('tile') + area('left-out') < area('guess')"}
    - {say: They are equal, when: "area('tile') + area('left-out') == area('guess')"}
  do: Make each row x + {ones}. Drag the bottom left corner down until the number of rows is {rows}.
  why: Which tiles are repeated when you add a row? Does changing x change how many ones are left outside the dashes?
challenges:
  - {ask: Build 2(x + 4)., goal: rows == 2 and ones == 4}
  - {ask: Build a rectangle whose area is 4x + 12., goal: rows == 4 and rows * ones == 12}
  - {ask: Leave exactly 25 ones outside the dashes., goal: (rows - 1) * ones == 25}
probe:
  belief: shown('total') == rows * x + ones
  invariants:
    - {exact: shown('total'), equals: rows * x + rows * ones}
    - {exact: shown('missed'), equals: (rows - 1) * ones, when: rows > 1}
    - {exact: width('tile') / height('tile'), equals: (x + ones) / rows}
    - {exact: area('guess') / (height('tile') / rows) ** 2, equals: rows * x + ones}
    - {exact: area('left-out') / (height('tile') / rows) ** 2, equals: (rows - 1) * ones}
    - {conserved: [area('guess'), area('left-out')], equals: width('tile') * height('tile')}
matching:
  needs:
    - 'area model|distribut|expand|bracket|parenthes|algebra tiles|multiply\w* out|\d ?(?:× )?\( ?\d*[a-z] ?[+-]|\( ?\d+ ?\+ ?[a-z]|\d[a-z] (?:\+|plus) \d|(?:number|factor) (?:outside|in front)|lots of [b-z]\b|[\da-z] ?(?:× )?\( ?\w+ ?\+|outside|(?:1st|first) (?:thing|term|bit|part)|(?:split|break|slic|cut)\w* .*(?:\d (?:×|by) \d|array|grid|rectangle|multipl)|\b\d × \d\d\b|multipl.*(?:letter|variable|both|1st|first)'
    - '^(?!.*(?:\) ?(?:\^2|squared|\()|double bracket|binomial|punctuat|grammar|essay|in writing|\bsolv))'
    - '^(?!.*(?:\d\d (?:×|by) \d\d|digit))|\b\d*[b-hj-z] ?(?:\+|plus)|\+ ?\d*[b-z]\b|algebra'
  numbers:
    - '{rows} ?(?:× )?\( ?[a-z] ?\+ ?{ones} ?\)'
    - '{rows} ?(?:× )?\( ?{ones} ?\+ ?[a-z] ?\)'
  phrasings:
    - area model
    - the distributive property
    - expanding single brackets
    - Students write 4(x + 3) = 4x + 3
    - They only multiply the first term inside the parentheses
    - Kids forget to distribute to the second term
    - multiplying out brackets with algebra tiles
    - Why is 2(x + 5) equal to 2x + 10?
    - My class expands 5(n + 2) as 5n + 2
    - Show that a(b + c) = ab + ac by splitting a rectangle, the distributive law
    - The number outside the bracket has to multiply everything inside
    - equivalent expressions using the distributive law
    - They drop the brackets without multiplying the constant
    - Priya turned 7(a + 2) into 7a + 2
    - They multiply the x and leave the number in the bracket alone
    - Four boxes each hold n pencils and 2 pens, and they count 4n + 2 things
    - Let them build a rectangle from x tiles and unit tiles and read off both parts
    - The factor in front only reaches the first thing in the parentheses
    - I draw the arrows to both terms every day and they still distribute halfway
    - three lots of x plus five is three x plus five, they say
    - Is 2(m + 6) equivalent to 2m + 6?
    - removing parentheses in an algebraic expression
    - Year 8 expand a bracket and the last term never gets multiplied
    - a rectangle split into two parts to show distribution over addition
    - distributing a number across a sum
    - They wrote 5(2x + 1) = 10x + 1
    - expanding and factorising a single bracket with a picture
    - Show why every row has its own ones as well as its own x
    - She simplifies 9(k + 1) to 9k + 1
    - breaking apart 8 × 17 into 8 × 10 and 8 × 7
    - For 4 × 23 they multiply the twenty and tack the three on, getting 83
    - 6 × (10 + 2) came back as 62
    - Cut an array into two smaller arrays and add the two products
    - Three meals, each a burger and a drink, and they pay for three burgers but one drink
    - Doubling y + 7 gives 2y + 7, says Cal
    - The multiplier has to reach both addends, and they give it to only one
    - A garden 5 wide and x + 4 long has area 5x + 4 in most of their books
    - They open the brackets and the second number comes out untouched
    - why p(q + r) is pq + pr, as two rectangles side by side
    - Each of five party bags has some sweets and 3 stickers, yet the stickers only get counted once
    - 8(t + 3) and 8t + 3 look identical to them
    - a box diagram for multiplying a number by a sum
    - "It's the same slip in every book this week: the letter gets multiplied and the number beside it is copied down unchanged. I'd love a picture rather than more arrows."
    - We were doing 7 times 15 in our heads by splitting it, and lots of them did seven tens and then simply added five. They can't see the piece that they left out.
    - 9(c + 2) = 9c + 2 again
    - Only the first part inside gets timesed, whatever trick I teach
    - 4(2p + 3) came out as 8p + 3
