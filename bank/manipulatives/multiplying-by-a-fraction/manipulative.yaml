title: Scale the strip
sentence: My students think that multiplying always makes a number bigger.
misconception: multiplying-makes-bigger
standard: 5.NF.B.5b
picture: A strip, and below it a copy scaled by the factor that you choose. Lines join each part to its copy.
height: 224
controls:
  amount: {label: Length of the strip, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 18, 20, 24], start: 6}
  factor:
    label: Multiply by
    values: [1/10, 1/8, 1/6, 1/5, 1/4, 3/10, 1/3, 2/5, 1/2, 3/5, 2/3, 7/10, 3/4, 4/5, 5/6, 9/10, 1, 6/5, 5/4, 4/3, 3/2, 5/3, 7/4, 2]
    start: 2
    show: fraction
predict:
  ask: What is {amount} × {factor}?
  at: {amount: 6, factor: 2/3}
  options:
    - {say: "Less than {amount}", when: "shown('product') < amount"}
    - {say: "Exactly {amount}", when: "shown('product') == amount"}
    - {say: "More than {amount}", when: "shown('product') > amount"}
  do: Set the length to {amount}, then drag the end of the lower strip to multiply by {factor}.
  why: How can you tell, just by looking at the number you multiply by, what will happen to the strip?
challenges:
  - {ask: Multiply without changing the length of the strip., goal: factor == 1}
  - {ask: Turn a length of 12 into a length of 9., goal: amount == 12 and amount * factor == 9}
  - {ask: Make a strip grow by exactly 2 without doubling it., goal: amount * factor == amount + 2 and factor != 2}
probe:
  belief: shown('product') > amount
  invariants:
    - {exact: shown('product'), equals: amount * factor}
    - {exact: shown('length'), equals: amount * factor}
    - {exact: width('after') / width('before'), equals: factor}
    - {exact: count('after'), equals: amount}
    - {exact: x('pointer'), equals: right('after')}
    - {constant: width('before')}
    - {rises: width('after'), along: factor}
matching:
  needs:
    - 'multipl|×|\btimes(?:ing|ed)?\b|product|scal(?:e|ing)|(?:\d/\d+|fractions?) of\b'
    - 'fraction|decimal|\d/\d|0\.\d|bigger|larger|greater|smaller|less|lower|shrink|increas|grow|\bmore\b|scaling|size|resiz|(?:below|under) 1|\bbig\b|small|\bdown\b|\bup\b|reduc|decreas|stretch|hal[fv]'
    - '^(?!.*(?<![\d./])(?:\d+ × \d+|\d+\.\d+ × 10+)(?![\d/_]|\.\d))|\d/\d|fraction|\b0\.\d+ ×|× 0\.\d'
  numbers:
    - '(?=\d+ ){amount} × (?=\d+[./_]){factor}'
    - '(?=\d+[./]\d){factor} (?:×|of) {amount}'
    - '(?:multipl\w+|times\w*) {amount} (?:by|and) (?=\d+[./_]){factor}'
    - '(?:×|times(?:ing)?(?: by)?|multipl\w+ by) (?=\d+[./_]){factor}'
  phrasings:
    - multiplying by a fraction
    - multiplication makes things bigger
    - Show why multiplying by a number less than one gives a smaller answer
    - Students say 8 × 1/2 must be more than 8
    - multiplication as scaling
    - They don't believe that a product can be smaller than the number they started with
    - My class expects 10 x 0.4 to be bigger than 10
    - whole number times a proper fraction
    - Kids think times always means more
    - Compare the size of a product to one factor without calculating
    - Why is 3/4 of 12 the same as 12 times 3/4, and why is it less than 12?
    - stretching and shrinking with a scale factor above or below 1
    - They divide in word problems whenever the answer should be smaller, even when they need to multiply by 2/3
    - multiplying by a decimal between 0 and 1
    - finding a fraction of an amount
    - Amara says 15 × 2/3 cannot be 10 because ten is less than fifteen
    - They refuse to believe that timesing can make a number go down
    - Let them drag a multiplier above and below one and watch a strip stretch and shrink
    - Sixteen times a quarter is four, and they think I must have divided
    - Cheese is £8 a kilo and they divide to price 0.75 kg, since the answer must be smaller
    - Multiplication has only ever meant more to them, so a fractional factor throws them
    - Without calculating, is 7 × 5/6 more or less than 7?
    - three quarters of 12 is the same as 12 times three quarters
    - The calculator says 30 × 0.2 = 6 and they think it is wrong
    - a whole number times a proper fraction
    - Repeated addition has taught them that a product is always larger than its factors
    - Taking a fraction of an amount
    - Six times a half has to be more than six, he told me
    - fraction multiplication as resizing
    - They change their correct answer because it came out lower than the number they multiplied
    - They know their tables so well that they won't accept eight times a half being only four
    - Times by a quarter and the answer gets smaller
    - She got 5 for 20 times a quarter and rubbed it out, because times is meant to go up
    - "Two thirds of a recipe: they will not multiply since they need less"
    - 9 × 1/3 = 27 because the answer has to grow
    - They pick 40 × 0.9 as more than 40
    - How can you times something and end up with less than you had?
    - Half of ten is fine, but ten times a half baffles them
    - Petrol is 2 a litre and they won't multiply to price 0.6 litres
    - the effect of a factor smaller than one
    - Could they pull an elastic to three quarters of its length and see that as multiplying?
    - Of means times, but they can't believe it when the result is lower
    - predict whether a product is above or below the starting number
    - A product is never less than either factor, says Ivo
    - For years they've heard that times tables make numbers grow. Now we are taking three fifths of things and they assume they've slipped up whenever the answer drops.
    - what happens to a quantity when you take three quarters of it
    - Bea is certain that 80 × 0.5 comes to more than 80
    - They won't accept 21 × 1/7 = 3
    - Is 6 × 0.8 bigger or smaller than 6?
