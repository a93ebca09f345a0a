- id: flip-the-first-number
  subject: mathematics
  grades: 6-8
  title: Flipping the wrong number
  belief: to divide by a fraction, you turn the first number upside down and multiply
  sound: Dividing by 1/4 asks how many quarters fit. Four fit in each whole, so it is the divisor that is inverted.
  reteach: Count the quarters in 3 strips, and hold the 12 against the 1/12 that flipping the 3 gives.
  standards: [5.NF.B.7, 6.NS.A.1]
  says: I turn the first number upside down, and then I times.
  phrasings:
    - They flip the wrong fraction when dividing
    - They take the reciprocal of the dividend instead of the divisor
    - In keep, change, flip they invert the first fraction
  hints:
    - Which number is being shared out or cut up?
    - Does your answer, times the number that you divided by, give the number that you started with?
    - Try your way on 2 ÷ 1/2. Is that how many halves fit into two pizzas?
  examples:
    fires: {"2/3 ÷ 1/5": "3/10", "3 ÷ 1/4": "1/12"}
    near: {"2/3 ÷ 1/5": "2/15"}
- id: dividing-makes-smaller
  subject: mathematics
  grades: 6-8
  title: Dividing always makes smaller
  belief: dividing always makes a number smaller
  sound: Dividing asks how many of the divisor fit, so a positive divisor below 1 gives a quotient larger than the amount.
  reteach: Cut the same ribbon into pieces of 2, 1, 1/2 and 1/4, and count the pieces each time before writing the division.
  standards: [5.NF.B.7, 6.NS.A.1]
  says: It's a divide, so I take that part of the number to make it smaller.
  hints:
    - Is the number that you are dividing by more or less than one whole?
    - Do more small pieces or more big pieces fit into the same amount?
    - How many twos fit into 2, how many ones, and how many halves?
  examples:
    fires: {"6 ÷ 1/3": "2", "8 ÷ 0.5": "4"}
    near: {"6 ÷ 1/3": "1/18"}
- id: flip-both-fractions
  subject: mathematics
  grades: 6-8
  title: Flipping both numbers
  belief: to divide fractions, you turn both upside down and multiply
  sound: Only the divisor is inverted. The amount being divided stays as it is.
  reteach: Count the quarters in 1, 2 and 3 strips, and see that more strips give more quarters, not fewer.
  standards: [6.NS.A.1]
  says: I flip them both over and times.
  phrasings:
    - They invert both fractions when dividing
    - They take the reciprocal of the dividend and of the divisor
    - In a fraction division everything gets flipped
  hints:
    - Should the amount that you start with change before you divide it?
    - Does your answer, times the number that you divided by, give the number that you started with?
    - Try your way on 2 ÷ 1/2. Is that how many halves fit into two pizzas?
  examples:
    fires: {"2/3 ÷ 1/5": "15/2", "3 ÷ 1/4": "4/3"}
    near: {"2/3 ÷ 1/5": "2/15"}
- id: whole-divisor-changes-top-and-bottom
  subject: mathematics
  grades: 6-8
  title: A whole divisor acts on top and bottom
  belief: to divide a fraction by a whole number, you do the same thing to its top and its bottom
  sound: Dividing or multiplying both parts by one number only renames the fraction. To share it, take fewer pieces or make the pieces smaller.
  reteach: Shade 2/4 and 1/2 of equal strips, then really share the 2/4 between two people.
  standards: [5.NF.B.7a, 6.NS.A.1]
  says: Whatever I do to the top with the whole number, I do to the bottom.
  phrasings:
    - Dividing a fraction by a whole number, they divide the numerator and the denominator
    - They halve a fraction by halving both of its numbers
    - Both top and bottom get divided by the integer
  hints:
    - Is your answer a different amount from the fraction that you started with?
    - When you share some pieces out, does each person get as much as there was?
    - Try your way on 2/4 ÷ 2, and draw it. Has the amount been halved?
  examples:
    fires: {"4/10 ÷ 2": "2/5", "3/7 ÷ 2": "6/14"}
    near: {"4/10 ÷ 2": "4/5"}
- id: whole-divisor-divides-the-bottom
  subject: mathematics
  grades: 6-8
  title: A whole divisor divides the bottom
  belief: to divide a fraction by a whole number, you divide its bottom
  sound: A smaller denominator means bigger pieces. Sharing makes the pieces smaller, so it multiplies the denominator.
  reteach: Cut a quarter of a circle in two, and compare one piece with a half.
  standards: [5.NF.B.7a, 6.NS.A.1]
  says: The whole number goes into the bottom, so I divide the bottom.
  phrasings:
    - Dividing a fraction by an integer, they divide only the denominator
  hints:
    - Should one share be more or less than the amount being shared?
    - What happens to the pieces when the bottom gets smaller?
    - Try your way on 1/4 ÷ 2. Is your answer less than a quarter?
  examples:
    fires: {"3/10 ÷ 2": "3/5", "5/12 ÷ 3": "5/4"}
    near: {"3/10 ÷ 2": "3/10"}
- id: whole-divisor-multiplies-the-top
  subject: mathematics
  grades: 6-8
  title: A whole divisor multiplies the top
  belief: to divide a fraction by a whole number, you multiply its top by that number
  sound: Dividing by 3 is multiplying by 1/3. The whole number has to be inverted too, so it multiplies the denominator.
  reteach: Write 3 as 3/1 and invert it, then check by sharing half a strip among three.
  standards: [5.NF.B.7a, 6.NS.A.1]
  says: Divide turns into times, and a whole number has nothing to flip.
  phrasings:
    - Dividing a fraction by an integer, they multiply the numerator
  hints:
    - Should one share be more or less than the amount being shared?
    - How can you write a whole number as a fraction, so that it can be turned over?
    - Try your way on 1/2 ÷ 2. Is that what two people get when they share half a pizza?
  examples:
    fires: {"3/7 ÷ 2": "6/7", "2/9 ÷ 4": "8/9"}
    near: {"3/7 ÷ 2": "6/14"}
- id: divide-the-top-and-multiply-the-bottom
  subject: mathematics
  grades: 6-8
  title: Dividing a fraction twice over
  belief: to divide a fraction by a whole number, you divide its top and also multiply its bottom
  sound: Dividing the numerator does the whole job, and so does multiplying the denominator. Doing both divides twice.
  reteach: Share 2/3 of a strip between two in both ways, and see that 1/3 and 2/6 are each already the answer.
  standards: [6.NS.A.1]
  says: I divide the top, and times the bottom as well.
  hints:
    - Do all of the shares add back up to what you started with?
    - Did you take fewer pieces, make the pieces smaller, or both?
    - Try your way on 2/3 ÷ 2. Do two lots of your answer make 2/3?
  examples:
    fires: {"4/5 ÷ 2": "2/10", "9/10 ÷ 3": "3/30"}
    near: {"4/5 ÷ 2": "8/5"}
- id: divide-tops-keep-common-bottom
  subject: mathematics
  grades: 6-8
  title: Keep the common bottom when dividing
  belief: when the bottoms match, you divide the tops and keep the bottom
  sound: With pieces of one size, dividing the numerators already says how many times one amount fits into the other. That count has no denominator.
  reteach: "Count how many groups of 2 eighths fit into 6 eighths: 3 groups, not 3 eighths."
  standards: [6.NS.A.1]
  says: The bottoms are the same, so the bottom stays and I divide the tops.
  phrasings:
    - Dividing fractions with the same denominator, they divide the numerators and keep the denominator
  hints:
    - How many times does the second amount fit into the first?
    - Is your answer counting pieces, or counting groups?
    - Try your way on 1/4 ÷ 1/4. How many times does a quarter really fit into a quarter?
  examples:
    fires: {"6/7 ÷ 2/7": "3/7", "8/9 ÷ 4/9": "2/9"}
    near: {"6/7 ÷ 2/7": "12/49"}
