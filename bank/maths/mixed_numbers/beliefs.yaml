- id: improper-by-adding-the-whole
  subject: mathematics
  grades: 3-5
  title: Add the wholes to the top
  belief: you make an improper fraction just by adding the numbers in the mixed number
  sound: Each whole holds as many parts as the denominator says, so the wholes are multiplied by the denominator before the numerator is added.
  reteach: Cut 3 circles into quarters, add one more quarter, and count them.
  standards: [4.NF.B.3b, 4.NF.B.3c]
  says: I add the numbers up and put that on top.
  phrasings:
    - To make an improper fraction they add the whole number to the numerator
    - They add instead of multiplying by the denominator when converting a mixed number
    - A mixed number goes top-heavy by adding its numbers
  hints:
    - How many pieces are in just one whole?
    - How many pieces are in all of the wholes together?
    - Draw 3 1/2 pizzas and cut them all into halves. Does your way give that many halves?
  examples:
    fires: {"3 2/7 as an improper fraction": "5/7", "4 1/3 as an improper fraction": "5/3"}
    near: {"3 2/7 as an improper fraction": "21/7"}
- id: improper-without-the-top
  subject: mathematics
  grades: 3-5
  title: Only the wholes become pieces
  belief: you make an improper fraction by multiplying the whole number by the bottom, and nothing more
  sound: That product counts the parts in the wholes. The parts in the fraction still have to be added.
  reteach: Build 2 and 2 3/4 from quarters, and compare the counts.
  standards: [4.NF.B.3b, 4.NF.B.3c]
  says: I times the whole number by the bottom, and that's the new top.
  phrasings:
    - Converting a mixed number, they multiply the whole by the denominator and leave out the numerator
    - They lose the fraction part when making an improper fraction
    - They don't add on the top number when going top-heavy
  hints:
    - Have you used every number in the mixed number?
    - Where did the extra pieces beside the wholes go?
    - Try your way on 1 1/2. Is your answer more than one whole?
  examples:
    fires: {"3 2/7 as an improper fraction": "21/7", "4 1/3 as an improper fraction": "12/3"}
    near: {"3 2/7 as an improper fraction": "5/7"}
- id: improper-by-multiplying-the-top
  subject: mathematics
  grades: 3-5
  title: The wholes multiply the top
  belief: you make an improper fraction by multiplying the whole number by the top
  sound: The denominator says how many parts are in each whole, so it is the denominator that the whole number multiplies.
  reteach: Cut 2 circles into fifths, add 3 more fifths, and say where each number in 2 × 5 + 3 comes from.
  standards: [4.NF.B.3b, 4.NF.B.3c]
  says: I times the whole number by the top.
  phrasings:
    - Converting a mixed number, they multiply the whole number by the numerator instead of the denominator
  hints:
    - Which number tells you how many pieces make one whole?
    - If you turn your answer back into wholes, do you get what you started with?
    - Draw 3 1/2 pizzas and cut them all into halves. Does your way give that many halves?
  examples:
    fires: {"3 2/7 as an improper fraction": "6/7", "4 2/3 as an improper fraction": "11/3"}
    near: {"3 2/7 as an improper fraction": "5/7"}
- id: wholes-are-the-tens-of-the-top
  subject: mathematics
  grades: 3-5
  title: The wholes are the tens of the top
  belief: the whole number is just the first digit of the improper fraction's top
  sound: A whole is ten parts only when the parts are tenths. The denominator says how many parts make a whole.
  reteach: Count out 13 quarters, and see how many circles they make.
  standards: [4.NF.B.3b, 4.NF.B.3c]
  says: I slide the first digit between the top and the front.
  phrasings:
    - Converting a mixed number, they write the whole number and the numerator side by side
  hints:
    - How many of these pieces make one whole?
    - Does it always take ten pieces to make a whole?
    - Draw 1 1/2 pizzas and cut them into halves. Are there 11 halves?
  examples:
    fires: {"3 2/7 as an improper fraction": "32/7", "17/5 as a mixed number": "1 7/5"}
    near: {"3 2/7 as an improper fraction": "5/7"}
- id: swap-wholes-and-remainder
  subject: mathematics
  grades: 3-5
  title: The remainder is the whole number
  belief: in a mixed number the remainder goes in front, and the number of wholes goes on top
  sound: The quotient counts the complete wholes. The remainder counts the parts left over, so it is the numerator.
  reteach: Group 9 quarters into circles, and label the circles and the spare piece.
  standards: [4.NF.B.3b, 5.NF.B.3]
  says: I divide, and put the remainder in front and the answer on top.
  phrasings:
    - Converting an improper fraction, they swap the quotient and the remainder
  hints:
    - How many complete wholes can you make?
    - Does the remainder count wholes, or pieces left over?
    - Draw 7 half pizzas and join them into wholes. Does your way give that many wholes?
  examples:
    fires: {"17/5 as a mixed number": "2 3/5", "9/4 as a mixed number": "1 2/4"}
    near: {"17/5 as a mixed number": "3 2/17"}
- id: remainder-over-the-wrong-number
  subject: mathematics
  grades: 3-5
  title: The leftover pieces change size
  belief: the remainder goes over the old top, or over the number of wholes
  sound: The parts left over are the same size as before, so the denominator does not change.
  reteach: Group 9 quarters into circles, and name the piece that is left.
  standards: [4.NF.B.3b, 5.NF.B.3]
  says: I put the remainder over one of the other numbers from my division.
  hints:
    - What size were the pieces at the start?
    - Does making wholes change the size of the pieces left over?
    - Draw 7 half pizzas and join them into wholes. What is the spare piece called?
  examples:
    fires: {"17/5 as a mixed number": "3 2/17", "13/4 as a mixed number": "3 1/3"}
    near: {"17/5 as a mixed number": "2 3/5"}
