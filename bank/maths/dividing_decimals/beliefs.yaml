- id: quotient-ignores-the-points
  subject: mathematics
  grades: 6-8
  title: The points are ignored in dividing
  belief: you divide decimals by taking out the points and dividing the digits
  sound: Taking out a point scales that number. The quotient stays the same only if both numbers are scaled equally.
  reteach: Compare 24 ÷ 6 with 2.4 ÷ 6, using dollars for one and dimes for the other.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I took the points out and divided the numbers.
  phrasings:
    - They ignore the decimal points when dividing
    - Decimal division is done as whole number division and the point never comes back
    - They divide decimals as though they were integers
  hints:
    - About how big should your answer be?
    - Did both numbers grow by the same number of times?
    - Try your way on 0.2 ÷ 2. If you multiply back, do you get 0.2?
  examples:
    fires: {"2.4 ÷ 6": "4", "18 ÷ 0.3": "6"}
    near: {"2.4 ÷ 6": "0.04"}
- id: only-the-divisor-is-scaled
  subject: mathematics
  grades: 6-8
  title: Only the divisor is made whole
  belief: you make the divisor a whole number and leave the other number as it is
  sound: Both numbers have to be multiplied by the same amount, or the number of groups changes.
  reteach: Write the division as a fraction, and make an equivalent fraction with a whole-number bottom.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I moved the point in the number I'm dividing by, and kept the other point where it was.
  phrasings:
    - Dividing by a decimal, they move the point in the divisor but not in the dividend
    - They scale up only the number they are dividing by
    - They forget to multiply both numbers by ten before a decimal division
  hints:
    - What did you do to the number that you divide by?
    - Did you do the same to the other number?
    - Try your way on 0.5 ÷ 0.5. How many halves fit into a half?
  examples:
    fires: {"4.8 ÷ 0.6": "0.8", "0.36 ÷ 0.04": "0.09"}
    near: {"4.8 ÷ 0.6": "80"}
- id: quotient-counts-the-decimal-places
  subject: mathematics
  grades: 6-8
  title: Places are totalled as in multiplying
  belief: a quotient has as many decimal places as both numbers together
  sound: That count is for multiplying. In dividing, scaling both numbers equally leaves the answer unchanged.
  reteach: Read 0.8 ÷ 0.2 as eight tenths divided into groups of two tenths, and count the groups.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I divide the digits, then count up all the decimal places and put them back.
  hints:
    - Should your answer be more or less than one?
    - If you multiply back, do you get the starting number?
    - Try your way on 0.5 ÷ 0.5. How many halves fit into a half?
  examples:
    fires: {"4.8 ÷ 0.6": "0.08", "12 ÷ 0.4": "0.3"}
    near: {"4.8 ÷ 0.6": "0.8"}
- id: quotient-is-scaled-up-again
  subject: mathematics
  grades: 6-8
  title: The quotient is scaled as well
  belief: when you multiply the numbers by ten to clear the points, the answer is multiplied by ten too
  sound: Scaling both numbers equally changes neither the number of groups nor the answer.
  reteach: Measure the same ribbon and the same pieces in metres and then in centimetres, and count the pieces.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I timesed both by ten, so I had to times the answer by ten.
  phrasings:
    - After scaling both numbers in a decimal division, they adjust the answer as well
  hints:
    - If both numbers grow ten times, does the number of groups change?
    - If you multiply back, do you get the starting number?
    - Try your way on 0.5 ÷ 0.5. How many halves fit into a half?
  examples:
    fires: {"4.8 ÷ 0.6": "80", "9 ÷ 0.3": "300"}
    near: {"4.8 ÷ 0.6": "0.8"}
- id: divide-each-side-of-the-point
  subject: mathematics
  grades: 6-8
  title: Each side of the point is divided alone
  belief: you divide the digits before the point and the digits after it as separate whole numbers
  sound: The digits after the point have place values. Fifteen hundredths shared among three is five hundredths.
  reteach: Share dollars, dimes and pennies, and record each kind in its own column.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I divided the bit before the point, and then the bit after it.
  phrasings:
    - They divide the whole part and the decimal part separately
  hints:
    - What are the digits after the point worth?
    - If you multiply back, do you get the starting number?
    - Try your way on 2.10 ÷ 2. Is that each person's half of $2.10?
  examples:
    fires: {"8.12 ÷ 4": "2.3", "6.8 ÷ 2.4": "3.2"}
    near: {"8.12 ÷ 4": "20.3"}
- id: extra-digits-push-the-point
  subject: mathematics
  grades: 6-8
  title: Extra digits push the answer along
  belief: each zero that you add to keep dividing makes the answer ten times smaller
  sound: A zero on the end of a decimal does not change it. The quotient's point stays above the point of the number being divided.
  reteach: Write the point in the quotient first, then add zeros and keep each new digit in its column.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I had to add a zero to finish, so I moved the point one more place.
  hints:
    - Does a zero on the end of a decimal change its size?
    - If you multiply back, do you get the starting number?
    - Try your way on 1.1 ÷ 2. Is that each person's half of $1.10?
  examples:
    fires: {"0.7 ÷ 2": "0.035", "1.3 ÷ 5": "0.026"}
    near: {"0.7 ÷ 2": "3.5"}
- id: dividing-by-ten-removes-a-zero
  subject: mathematics
  grades: 6-8
  title: Dividing by ten removes a zero
  belief: you divide by 10 or 100 by crossing out zeros, wherever they are
  sound: Dividing by ten moves every digit one place to the right. A zero between other digits moves with them.
  reteach: Slide digit cards along a place-value chart, with a card for the zero too.
  standards: [5.NBT.A.2]
  says: To divide by ten, you take a zero away.
  phrasings:
    - They divide by ten by deleting a zero
  hints:
    - What should happen to the value of each digit?
    - Is a zero in the middle holding a place?
    - Try your way on 1001 ÷ 10. If you multiply back, do you get 1001?
  examples:
    fires: {"305 ÷ 10": "35", "4.06 ÷ 10": "4.6"}
    near: {"305 ÷ 10": "3.05"}
- id: power-of-ten-places-miscounted
  subject: mathematics
  grades: 6-8
  title: The moves for a power of ten are miscounted
  belief: multiplying or dividing by 100 or 1000 moves a number one place for each digit, or always just one place
  sound: Each zero stands for one factor of ten, and so for one move. 100 is 10 × 10, which is two moves.
  reteach: Divide by ten again and again on a place-value chart, and tally the moves beside 10, 100 and 1000.
  standards: [5.NBT.A.2]
  says: A hundred has three digits, so I moved it three places.
  phrasings:
    - They move the digits the wrong number of places when multiplying or dividing by a power of ten
  hints:
    - How many tens are multiplied to make that round number?
    - How many places does each ten move the digits?
    - Try your way on 100 ÷ 100. How many hundreds are in a hundred?
  examples:
    fires: {"45.2 ÷ 100": "0.0452", "3.17 × 100": "3170"}
    near: {"45.2 ÷ 100": "4520"}
