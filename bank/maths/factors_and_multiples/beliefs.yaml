- id: factors-and-multiples-swapped
  subject: mathematics
  grades: 6-8
  title: Factors and multiples are swapped
  belief: a factor is in a number's times table, and a multiple divides into it
  sound: A factor divides into the number, as 3 does into 6. A multiple is in its times table, as 12 is for 6.
  reteach: List the factors of 6 to its left and the multiples to its right.
  standards: [6.NS.B.4]
  says: I found the number that goes with both of them.
  phrasings:
    - They mix up factors and multiples
    - Asked for factors, they list the times table
    - They give the HCF when I ask for the LCM
    - They swap greatest common factor and least common multiple
  hints:
    - Were you asked for a factor or a multiple?
    - Should the answer divide into the numbers, or they into it?
    - Is 100 a factor of 10, or a multiple of 10?
  examples:
    fires: {"HCF of 16 and 24": "48", "LCM of 6 and 8": "2"}
    near: {"HCF of 16 and 24": "4"}
- id: common-multiple-is-the-product
  subject: mathematics
  grades: 6-8
  title: The lowest common multiple is the product
  belief: the lowest common multiple is always the numbers multiplied together
  sound: The product is a common multiple, but there may be a lower one. For 4 and 6 it is 12, not 24.
  reteach: Write out both times tables, and ring the first match.
  standards: [6.NS.B.4]
  says: I times them, because then both go into it.
  phrasings:
    - They find the LCM by multiplying the two numbers
    - They think the least common multiple is always the product
    - They never look for a common multiple smaller than one number times the other
  hints:
    - Have you listed the multiples of each number?
    - Is there an earlier match?
    - Must you go as far as 200 to find a multiple of both 10 and 20?
  examples:
    fires: {"LCM of 6 and 8": "48", "LCM of 10 and 15": "150"}
    near: {"LCM of 6 and 8": "2"}
- id: any-common-factor-is-the-highest
  subject: mathematics
  grades: 6-8
  title: The first common factor will do
  belief: the first common factor that you find is the highest
  sound: Other common factors may be larger. 2 divides 8 and 12, but so does 4.
  reteach: List every factor of both numbers in pairs before choosing.
  standards: [6.NS.B.4]
  says: 2 goes into both of them, so it's 2.
  phrasings:
    - They give a common factor that isn't the greatest
    - They stop at the first shared factor when finding the HCF
    - Any number that goes into both will do as the GCF
  hints:
    - Have you listed all the factors of each number?
    - After dividing by your answer, do they still share a factor?
    - 2 goes into 100 and 200. Does anything larger?
  examples:
    fires: {"HCF of 16 and 24": "2", "HCF of 18 and 45": "3"}
    near: {"HCF of 16 and 24": "48"}
- id: number-is-not-its-own-factor
  subject: mathematics
  grades: 6-8
  title: A number is not its own factor or multiple
  belief: a number does not count as a factor or a multiple of itself
  sound: 6 × 1 is 6, so 6 is both a factor and a multiple of 6.
  reteach: Start every list of factor pairs, and every times table, with 1 times the number.
  standards: [6.NS.B.4]
  says: It has to be a different number.
  phrasings:
    - They leave a number out of the list of its own factors or multiples
  hints:
    - Does one of the numbers divide into the other?
    - Where does a times table start?
    - Can 10 sweets be shared equally among 10 people?
  examples:
    fires: {"HCF of 12 and 36": "6", "LCM of 5 and 15": "30"}
    near: {"HCF of 12 and 36": "36"}
