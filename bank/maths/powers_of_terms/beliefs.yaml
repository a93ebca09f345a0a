- id: power-skips-coefficient
  subject: mathematics
  grades: 6-8
  title: The power outside misses the number
  belief: a power outside a bracket acts only on the letters, so that (3x)² is 3x²
  sound: Everything in the bracket is multiplied by itself. (3x)² is 3x × 3x, which is 9x².
  reteach: Draw a square of side 3x, and count its nine x² tiles.
  standards: [8.EE.A.1]
  says: The power goes on the letter, and the number stays the same.
  phrasings:
    - They forget to raise the coefficient to the power
    - Squaring a term in brackets, they square only the variable
    - The exponent outside isn't applied to the number in front
  hints:
    - What is inside the bracket?
    - Can you write the bracket out as many times as the power says?
    - Let x be 1. Are (10x)² and 10x² worth the same?
  examples:
    fires: {"Simplify (5x)^2": "5x^2", "Simplify (2a^4)^3": "2a^12"}
    near: {"Simplify (5x)^2": "24x^2"}
- id: power-multiplies-coefficient
  subject: mathematics
  grades: 6-8
  title: The number in front is multiplied by the power
  belief: a power outside a bracket multiplies the number in front, so that (3x²)² is 6x⁴
  sound: The number is raised to the power, like everything else. (3x²)² is 3 × 3 × x² × x², which is 9x⁴.
  reteach: Write the bracket out twice, and gather the numbers first.
  standards: [8.EE.A.1]
  says: I times everything inside by the power.
  phrasings:
    - They multiply the coefficient by the exponent instead of raising it
  hints:
    - What does a power tell you to do to a number?
    - Can you write the bracket out as many times as the power says?
    - Is 10² the same as 10 × 2?
  examples:
    fires: {"Simplify (5x^3)^2": "10x^6", "Simplify (2a)^3": "6a^3"}
    near: {"Simplify (5x^3)^2": "24x^6"}
- id: bracketed-letter-indices-add
  subject: mathematics
  grades: 6-8
  title: A power of a power adds the indices
  belief: a power of a power adds the two indices, so that (x³)² is x⁵
  sound: (x³)² is x³ × x³, which is two groups of three factors. That makes x⁶.
  reteach: Write the bracket out twice, then write out every x and count.
  standards: [8.EE.A.1]
  says: When there are two powers, you add them.
  hints:
    - How many copies of the bracket are there?
    - How many letters are in each copy?
    - Work out 1000 × 1000, which is (10³)². Are there 5 zeros?
  examples:
    fires: {"Simplify (x^4)^3": "x^7", "Simplify (3a^5)^2": "9a^7"}
    near: {"Simplify (x^4)^3": "x^11"}
- id: bracketed-letter-index-is-raised
  subject: mathematics
  grades: 6-8
  title: The inside power is raised to the outside power
  belief: the outside power acts on the inside index, so that (x³)² is x⁹
  sound: The whole of x³ is squared, not the 3. x³ × x³ is x⁶.
  reteach: Write the bracket out twice, and count six xs where nine were expected.
  standards: [8.EE.A.1]
  says: It's squared, so I square the 3.
  hints:
    - What exactly is being multiplied by itself?
    - If you write every letter out, how many are there?
    - Work out 1000 × 1000, which is (10³)². Are there 9 zeros?
  examples:
    fires: {"Simplify (x^4)^2": "x^16", "Simplify (2a^2)^3": "8a^8"}
    near: {"Simplify (x^4)^2": "x^7"}
- id: letter-to-zero-is-zero
  subject: mathematics
  grades: 6-8
  title: A letter to the power zero is zero
  belief: a letter to the power 0 is 0
  sound: x⁰ is x ÷ x, which is 1 whenever x is not zero.
  reteach: Go down from x³ to x² to x by dividing by x each time, then take one more step.
  standards: [8.EE.A.1]
  says: There are no xs, so it's nothing.
  hints:
    - What happens to a power each time its index drops by one?
    - How would you get from the power 1 down to the power 0?
    - Follow 1000, 100, 10, dividing by 10 each time. What comes next?
  examples:
    fires: {"Simplify 7x^0": "0", "Simplify (3a)^0": "0"}
    near: {"Simplify 7x^0": "8"}
- id: letter-to-negative-is-negative
  subject: mathematics
  grades: 6-8
  title: A negative power of a letter makes the term negative
  belief: a negative power makes a term negative, so that x⁻² is −x² or −2x
  sound: A negative power means one over the positive power. x⁻² is 1/x².
  reteach: Keep dividing by x, from x² down past x⁰, and write each result as a fraction.
  standards: [8.EE.A.1]
  says: The minus in the power comes down to the front.
  hints:
    - What happens to a power each time its index drops by one?
    - Can dividing positive numbers ever give a negative one?
    - Follow 100, 10, 1, dividing by 10 each time. Is the next number below zero?
  examples:
    fires: {"Simplify x^(−3)": "−x^3", "Simplify y^(−4)": "−4y"}
    near: {"Simplify x^(−3)": "x^4"}
