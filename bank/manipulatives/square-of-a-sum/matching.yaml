numbers:
  - '\( ?{a} \+ {b} ?\)'
  - '{a} \+ {b},? (?:all )?squared'
  - '\( ?[a-z] ?\+ ?{b} ?\)'
  - '[a-z] (?:\+|plus) {b},? (?:all )?squared'
topics:
  - squaring a binomial
  - the square of a sum
  - Where does the 2ab come from?
  - Why is a plus b all squared not a squared plus b squared?
  - Show that squaring a sum is not the same as adding the squares
  - Powers do not distribute over a sum
  - expanding a squared bracket
phrasings:
  - Students write (x + 3)² = x² + 9
  - They forget the middle term when they expand (a + b)^2
  - Kids distribute the exponent over addition
  - My class says (3 + 4)² is 9 + 16
  - They square each term inside the bracket separately
  - Year 10 expand (x + 5)^2 and lose the 10x
  - Dylan wrote (n + 6)² = n² + 36
  - The little 2 gets handed to each thing in the parentheses
  - x plus two, all squared, is x squared plus four, they say
  - They square the first and square the last and skip the cross terms
  - Adding and then squaring is the same as squaring and then adding, in their minds
  - (y + 7)^2 = y^2 + 49 on almost every script
  - I've shown them with numbers again and again, but give them a bracket with a little two on it and they square each piece and the middle bit vanishes.
