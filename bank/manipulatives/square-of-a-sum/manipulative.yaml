title: Squaring a sum
sentence: My students think that (a + b)² is the same as a² + b².
misconception: square-distributes-over-sum
standard: HSA-APR.C.4
picture: A square of side a + b, cut where a meets b. Below it, a bar for its whole area lies above a dashed bar for a² + b².
height: 340
controls:
  a: {label: Length a, range: [1, 10, 1], start: 5}
  b: {label: Length b, range: [0, 8, 1], start: 0}
predict:
  ask: What is ({a} + {b})²?
  at: {a: 5, b: 3}
  options:
    - {say: "Less than {a}² + {b}²", when: "shown('whole') < shown('squares')"}
    - {say: "Exactly {a}² + {b}²", when: "shown('whole') == shown('squares')"}
    - {say: "More than {a}² + {b}²", when: "shown('whole') > shown('squares')"}
  do: With a at {a}, drag the bottom corner of the square until b is {b}.
  why: Which pieces of the whole square does a² + b² count, and which does it leave out?
challenges:
  - {ask: Make the whole square’s area 100., goal: a + b == 10}
  - {ask: Make (a + b)² exactly 24 more than a² + b²., goal: a * b == 12}
  - {ask: Make a² + b² exactly half of (a + b)²., goal: a == b}
probe:
  belief: shown('whole') == shown('squares')
  invariants:
    - {exact: shown('whole'), equals: a * a + 2 * a * b + b * b}
    - {exact: shown('whole') - shown('squares'), equals: 2 * a * b}
    - {conserved: [area('square'), area('extra')], equals: area('whole')}
    - {exact: area('square') / area('whole'), equals: shown('squares') / shown('whole')}
    - {exact: width('guess') / width('bar'), equals: area('square') / area('whole')}
    - {exact: width('whole'), equals: height('whole')}
matching:
  needs:
    - '\) ?(?:\^ ?2|squared)|all squared|squar\w+ (?:of )?(?:an? |the |each |both )?(?:sum|binomial|bracket|term|first|1st|part)|binomial|perfect square|(?:middle|cross) term|2ab|freshman|distribut\w+ (?:the |an? )?(?:exponent|square|power)|(?:exponents?|squar\w+|powers?) distribut|(?:\+|plus) ?\w+ squared|(?:\^2|squared).*\d \+ \d|(?:double|2) brackets|\bfoil\b|(\([^()]+\)) ?\1|(?:exponent|power|squar\w+).*(?:plus sign|addition|\bsum\b|bracket|parenthes)|(?:bracket|parenthes).*squar|\badd\w* (?:and )?then squar|\badd.*squar.*squar|squar.*squar.*\badd|squar.*\badd.*squar|side (?:of )?\w+ ?\+'
    - '^(?!.*(?:difference of (?:2 )?squares|pythag|hypotenuse|probabilit|distribution\b|(?:=|equals) ?c(?:\^2| squared)))'
  numbers:
    - '\( ?{a} \+ {b} ?\)'
    - '{a} \+ {b},? (?:all )?squared'
    - '\( ?[a-z] ?\+ ?{b} ?\)'
    - '[a-z] (?:\+|plus) {b},? (?:all )?squared'
  phrasings:
    - squaring a binomial
    - the square of a sum
    - Students write (x + 3)² = x² + 9
    - They forget the middle term when they expand (a + b)^2
    - Where does the 2ab come from?
    - Kids distribute the exponent over addition
    - My class says (3 + 4)² is 9 + 16
    - perfect square trinomials with an area model
    - They square each term inside the bracket separately
    - the freshman's dream
    - Why is a plus b all squared not a squared plus b squared?
    - A geometric proof of (a + b)² = a² + 2ab + b²
    - Year 10 expand (x + 5)^2 and lose the 10x
    - Squaring a bracket means multiplying it by itself
    - Show that squaring a sum is not the same as adding the squares
    - Dylan wrote (n + 6)² = n² + 36
    - They say 21 squared is 400 + 1
    - Let them cut a square of side a + b into four pieces and find the two missing rectangles
    - The little 2 gets handed to each thing in the parentheses
    - x plus two, all squared, is x squared plus four, they say
    - They square the first and square the last and skip the cross terms
    - (10 + 2)² came out as 104
    - Adding and then squaring is the same as squaring and then adding, in their minds
    - the binomial square identity
    - A square garden is extended by 3 m each way and they add only 9 square metres
    - Algebra 1 students never write the bracket out twice and FOIL it
    - Powers do not distribute over a sum
    - expanding a squared bracket
    - why (x + 1)(x + 1) has a 2x in it
    - "special products: the perfect square pattern"
    - They say it makes no difference whether you add two numbers and square or square them and add
    - Could they slice a square of side x + 4 into two squares and two strips?
    - an area proof of the perfect square identity
    - (y + 7)^2 = y^2 + 49 on almost every script
    - 13 squared is 100 plus 9, says Hal
    - (2 + 5)² is 49 but 2² + 5² is 29, and they ask where the other 20 went
    - A patio of side s gets 2 m longer and wider, and they write s² + 4
    - They treat the power like a multiplier and share it over the bracket
    - the two ab rectangles that everyone leaves out
    - (p + q)(p + q) = p² + q²
    - Squaring is not linear over addition
    - the first binomial formula
    - I've shown them with numbers again and again, but give them a bracket with a little two on it and they square each piece and the middle bit vanishes.
    - a big square divided into two squares and two rectangles, to show a sum being squared
