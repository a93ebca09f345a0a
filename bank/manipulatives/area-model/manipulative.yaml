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
    - 'area model|distribut|expand|bracket|parenthes|algebra tiles|multiply\w* out|\d ?(?:× )?\( ?\d*[a-z] ?[+-]|\( ?\d+ ?\+ ?[a-z]|\d[a-z] (?:\+|plus) \d|(?:number|factor) (?:outside|in front)|lots of [b-z]\b'
    - '^(?!.*(?:\) ?(?:\^2|squared|\()|double bracket|binomial|punctuat|grammar|essay|in writing|\bsolv))'
    - '^(?!.*(?:\d (?:×|by) \d|digit|grid method|partial product))|\b\d*[b-hj-z] ?(?:\+|plus)|\+ ?\d*[b-z]\b|algebra'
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
