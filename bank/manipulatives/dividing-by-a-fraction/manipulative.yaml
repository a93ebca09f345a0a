title: How many pieces fit?
sentence: My students think that dividing always makes a number smaller.
misconception: dividing-makes-smaller
standard: 6.NS.A.1
picture: A bar of fixed length, and the same bar cut into pieces of the size that you choose.
height: 216
controls:
  whole: {label: Amount, range: [1, 12, 1], start: 3}
  size:
    label: Size of one piece
    values: [1/10, 1/8, 1/6, 1/5, 1/4, 1/3, 2/5, 1/2, 2/3, 3/4, 1, 3/2, 2]
    start: 1
    show: fraction
predict:
  ask: What is {whole} ÷ {size}?
  at: {whole: 3, size: 1/3}
  options:
    - {say: "Less than {whole}", when: "shown('count') < whole"}
    - {say: "Exactly {whole}", when: "shown('count') == whole"}
    - {say: "More than {whole}", when: "shown('count') > whole"}
  do: Keep the amount at {whole}, and drag the piece until its size is {size}.
  why: The amount did not change. Why did the number of pieces change as it did?
challenges:
  - {ask: Make exactly 4 pieces fit., goal: whole / size == 4}
  - {ask: Make the answer five times the amount., goal: size == 1 / 5}
  - {ask: Find a division whose answer is smaller than the amount., goal: size > 1}
probe:
  belief: shown('count') <= whole
  invariants:
    - {exact: shown('count'), equals: whole / size}
    - {falls: shown('count'), along: size}
    - {constant: width('piece'), along: size}
    - {exact: width('piece'), equals: width('amount')}
    - {exact: count('piece'), equals: ceil(whole / size)}
    - {exact: width('one') / width('amount'), equals: size / whole}
matching:
  needs:
    - 'divi|÷|quotient|\bfit|how many|reciprocal|flip|invert|\bcut|\bsaw|go(?:es)? into|split|chop|slic|scoop|serving|\bshar(?:e|ing)|portion|\bkfc\b'
    - 'fraction|\d/\d|0\.\d|hal[fv]|third|quarter|fourth|fifth|eighth|tenth|small|\bless|fewer|bigg|larg|great|\bmore\b|reciprocal|flip|invert|shrink'
  numbers:
    - '{whole} ÷ {size}'
    - 'divid\w+ {whole} (?:by|into pieces of) {size}'
    - 'how many {size}\D* in(?:to)? {whole}'
    - '{whole}(?:[ -]?(?:[cm]?m|(?:centi)?met(?:re|er)s?|f(?:ee|oo)?t|inch(?:es)?|in|yards?|units?|km|miles?|blocks?))? \D*\b(?:cut|sawn?|split|chopped) \D*into (?=\d+/){size}'
    - '(?:÷|divid\w+ by) {size}'
  phrasings:
    - dividing by a fraction
    - Show why dividing by a fraction gives a bigger answer
    - Students say 6 ÷ 1/2 is 3
    - Kids confuse dividing by a half with dividing in half
    - How many quarters fit into 3 wholes
    - They are surprised that the quotient can be larger than the dividend
    - They use keep, change, flip without knowing why it works
    - Division by a number less than one, like 4 ÷ 0.5
    - dividing a whole number by a unit fraction
    - division makes things smaller
    - Mateo got 2 for 10 divided by one fifth
    - How many quarter-litre glasses can be poured from 3 litres?
    - A 6 foot plank is sawn into 2/3 foot pieces, and they expect fewer than 6 pieces
    - They flip and multiply perfectly and have no idea what the answer means
    - My class thinks it must be a mistake when a division comes out bigger than the starting number
    - Let them cut a bar into fractional pieces and count the pieces
    - measurement division with fractions
    - Five divided by a half is two and a half, they all say
    - Why do you multiply by the reciprocal?
    - "Four pizzas, and each person gets a third of one: how many people can eat?"
    - The smaller the divisor, the bigger the quotient
    - Sharing always gives less, so they reject 2 ÷ 1/4 = 8
    - how many halves are there in seven
    - fraction division
    - KFC and invert-and-multiply are just tricks to them, and I want a picture of it
    - They halve the number when asked to divide it by 1/2
    - Dividing 9 by 0.1 gave 90 on the calculator and nobody believed it
    - How many times does three quarters go into six?
    - "Sixth grade: interpret quotients of fractions with servings and scoops"
    - With 2 kilos of clay and a third of a kilo for each pot, they can't see how dividing makes six
    - He got 24 for 8 divided by a third, then crossed it out since it was more than 8
    - A correct answer gets erased because a division is not allowed to go up
    - Three metres of ribbon make how many half-metre bows? They say one and a half
    - They cannot picture what it means to divide by less than one
    - 12 ÷ 1/4 = 3 on nearly every paper
    - How can you share something and end up with more than you had?
    - "A two-hour show in quarter-hour slots: they do not see that as a division"
    - Ours is not to reason why, just turn the second fraction upside down
    - 5 ÷ 0.25 has to be under 5, says Noor
    - Could they lay small strips along a long one and count how many it takes?
    - Bags of three quarters of a pound are filled from six pounds of rice
    - the quotient grows as the divisor shrinks below one
    - One of my best students did six divided by a half, got twelve, and came up to tell me that the question must be wrong. She can't accept getting more than she began with.
