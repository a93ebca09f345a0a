numbers:
  - '(?=\d+ ){amount} × (?=\d+[./_]){factor}'
  - '(?=\d+[./]\d){factor} (?:×|of) {amount}'
  - '(?:multipl\w+|times\w*) {amount} (?:by|and) (?=\d+[./_]){factor}'
  - '(?:×|times(?:ing)?(?: by)?|multipl\w+ by) (?=\d+[./_]){factor}'
topics:
  - multiplying by a fraction
  - Show why multiplying by a number less than one gives a smaller answer
  - multiplication as scaling
  - multiplying by a decimal between 0 and 1
  - How can you times something and end up with less than you had?
phrasings:
  - multiplication makes things bigger
  - Students say 8 × 1/2 must be more than 8
  - They don't believe that a product can be smaller than the number they started with
  - My class expects 10 x 0.4 to be bigger than 10
  - Kids think times always means more
  - They divide in word problems whenever the answer should be smaller, even when they need to multiply by 2/3
  - Amara says 15 × 2/3 cannot be 10 because ten is less than fifteen
  - They refuse to believe that timesing can make a number go down
  - Sixteen times a quarter is four, and they think I must have divided
  - Cheese is £8 a kilo and they divide to price 0.75 kg, since the answer must be smaller
  - The calculator says 30 × 0.2 = 6 and they think it is wrong
  - Repeated addition has taught them that a product is always larger than its factors
  - Six times a half has to be more than six, he told me
  - They change their correct answer because it came out lower than the number they multiplied
  - They pick 40 × 0.9 as more than 40
  - A product is never less than either factor, says Ivo
