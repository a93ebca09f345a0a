- id: product-of-powers-multiplies-indices
  subject: mathematics
  grades: 6-8
  title: Multiplying powers multiplies the indices
  belief: you multiply powers of one number by multiplying their indices
  sound: Each index counts factors. Multiplying puts the two rows of factors together, so the counts are added.
  reteach: Write 10² × 10³ as 100 × 1000, and count the zeros.
  standards: [8.EE.A.1]
  says: It says times, so I times the little numbers.
  phrasings:
    - They multiply the exponents when multiplying powers with the same base
    - They times the indices instead of adding them
    - In the product rule for exponents they multiply
  hints:
    - What does each little number count?
    - Can you write both powers out in full?
    - How many factors are there in the whole row?
  examples:
    fires: {"2^3 × 2^4": "2^12", "5^2 × 5^3": "5^6"}
    near: {"2^3 × 2^4": "2^8"}
- id: product-of-powers-multiplies-bases
  subject: mathematics
  grades: 6-8
  title: Multiplying powers multiplies the bases
  belief: when you multiply powers, the bases are multiplied as well as the indices combined
  sound: The base says which number is repeated. Putting two rows of 2s together gives a longer row of 2s, and no 4s.
  reteach: Work out 2² × 2³ as 4 × 8, and hold it against 4⁵.
  standards: [8.EE.A.1]
  says: I times the big numbers, and then I do the little ones.
  phrasings:
    - They multiply the bases when multiplying powers
    - They add the exponents but change the base too
    - The base doesn't stay the same when they use the product rule
  hints:
    - What does the big number tell you?
    - Can you write both powers out in full?
    - Which number is being repeated in your row?
  examples:
    fires: {"2^3 × 2^4": "4^7", "5^2 × 5^3": "25^5"}
    near: {"2^3 × 2^4": "2^12"}
- id: quotient-of-powers-divides-indices
  subject: mathematics
  grades: 6-8
  title: Dividing powers divides the indices
  belief: you divide powers of one number by dividing their indices
  sound: Dividing takes factors away, one from the top for each on the bottom, so the counts are subtracted.
  reteach: Write 10⁶ ÷ 10² as 1,000,000 ÷ 100, and count the zeros that are left.
  standards: [8.EE.A.1]
  says: It says divide, so I divide the little numbers.
  phrasings:
    - They divide the exponents when dividing powers with the same base
    - They divide the indices instead of subtracting them
    - In the quotient rule for exponents they divide
  hints:
    - Can you write it as a fraction, with every factor shown?
    - Which factors cancel?
    - How many are left after cancelling?
  examples:
    fires: {"5^6 ÷ 5^2": "5^3", "3^8 ÷ 3^2": "3^4"}
    near: {"5^6 ÷ 5^2": "5^8"}
- id: quotient-of-powers-cancels-the-base
  subject: mathematics
  grades: 6-8
  title: Dividing powers cancels the base
  belief: when you divide powers of one number, the bases cancel to 1
  sound: Only as many factors cancel as there are on the bottom. The rest are still copies of the base.
  reteach: Work out 2⁵ ÷ 2² as 32 ÷ 4, and ask whether any power of 1 makes that.
  standards: [8.EE.A.1]
  says: The big numbers are the same, so they cancel out.
  phrasings:
    - They divide the bases as well when dividing powers
  hints:
    - Is the first power the same size as the second?
    - Can you write it as a fraction, with every factor shown?
    - Does every factor on top have a partner underneath?
  examples:
    fires: {"5^6 ÷ 5^2": "1^4", "3^8 ÷ 3^2": "1"}
    near: {"5^6 ÷ 5^2": "5^3"}
- id: power-of-a-power-adds-number-indices
  subject: mathematics
  grades: 6-8
  title: A power of a power of a number adds the indices
  belief: you raise a power to a power by adding the two indices
  sound: The outer index says how many copies of the whole bracket there are, so the indices are multiplied.
  reteach: Write (10³)² as 1000 × 1000, and count the zeros.
  standards: [8.EE.A.1]
  says: With powers, you add the little numbers.
  phrasings:
    - They add the exponents for a power of a power
    - With a power raised to a power they add the indices instead of multiplying
    - They use the product rule on a bracketed power
  hints:
    - What does the outside index tell you to do with the bracket?
    - Can you write the bracket out that many times?
    - How many factors is that altogether?
  examples:
    fires: {"(2^3)^2": "2^5", "(5^4)^2": "5^6"}
    near: {"(2^3)^2": "2^7"}
