numbers:
  - 'add\w* {add} to .*?\b(?:of|in) {part}'
  - '(?=\d+/){part}.*?\badd\w* {add}'
  - 'add\w* {add} to'
  - '(?=\d+/){part}'
topics:
  - equivalent fractions
  - Why do we multiply the numerator and denominator by the same number?
  - fraction equivalence with bar models
  - renaming a fraction without changing its value
  - Does adding the same number to the numerator and denominator change a fraction?
phrasings:
  - Students say 2/3 = 3/4 because they added 1 to the top and the bottom
  - Kids add instead of multiplying to make an equivalent fraction
  - Whatever you do to the top you do to the bottom, so they add 2 to both
  - A pupil wrote 3/5 = 5/7
  - Asked to fill in 2/5 = ?/8, he wrote 5 because he added 3
  - She put 4 on the top and 4 on the bottom of 1/3 and says that 5/7 is the same thing
  - They feel that a fraction is unchanged as long as both numbers go up by the same amount
  - 3/4 = ?/12 gets the answer 11
  - 1/2 = 2/3 = 3/4 = 4/5, wrote one girl
  - Rob added 3 to the numerator and to the denominator of 2/5 and says 5/8 is still two fifths
  - They add one number to both parts of a fraction and believe its size is unchanged
