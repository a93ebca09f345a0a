numbers:
  - '{whole} ÷ {size}'
  - 'divid\w+ {whole} (?:by|into pieces of) {size}'
  - 'how many {size}\D* in(?:to)? {whole}'
  - '{whole}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? \D*\b(?:cut|sawn?|split|chopped) \D*into (?=\d+/){size}'
  - '(?:÷|divid\w+ by) {size}'
topics:
  - dividing by a fraction
  - Show why dividing by a fraction gives a bigger answer
  - Division by a number less than one, like 4 ÷ 0.5
  - dividing a whole number by a unit fraction
  - How many quarter-litre glasses can be poured from 3 litres?
  - Why do you multiply by the reciprocal?
  - The smaller the divisor, the bigger the quotient
  - fraction division
  - How can you share something and end up with more than you had?
phrasings:
  - Students say 6 ÷ 1/2 is 3
  - Kids confuse dividing by a half with dividing in half
  - How many quarters fit into 3 wholes
  - They are surprised that the quotient can be larger than the dividend
  - They use keep, change, flip without knowing why it works
  - division makes things smaller
  - A 6 foot plank is sawn into 2/3 foot pieces, and they expect fewer than 6 pieces
  - My class thinks it must be a mistake when a division comes out bigger than the starting number
  - Five divided by a half is two and a half, they all say
  - Sharing always gives less, so they reject 2 ÷ 1/4 = 8
  - They halve the number when asked to divide it by 1/2
  - Dividing 9 by 0.1 gave 90 on the calculator and nobody believed it
  - A correct answer gets erased because a division is not allowed to go up
