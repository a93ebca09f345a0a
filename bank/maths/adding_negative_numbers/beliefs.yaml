- id: two-negatives-make-positive
  subject: mathematics
  grades: 6-8
  title: Two negatives always make a positive
  belief: two minus signs make a positive in any calculation, so that −3 + (−5) is 8
  sound: That saying is about multiplying, dividing, and subtracting a negative. Going down from below zero only takes you lower.
  reteach: Act out owing 3 and then owing 5 more on a number line, and ask where the money for +8 would come from.
  standards: [7.NS.A.1]
  says: There are two minuses, and two minuses make a plus.
  phrasings:
    - They think a negative plus a negative is positive
    - Two minuses make a plus gets used for addition too
    - The sum of two negative numbers comes out positive in their work
  hints:
    - Where do you start on the number line, and which way do you move?
    - When does the saying about two minuses really work?
    - You owe $1, and then you owe $1 more. Do you now have money, or owe it?
  examples:
    fires: {"-3 + (-5)": "8", "-6 - 4": "10"}
    near: {"-6 - 4": "-2"}
- id: subtracting-makes-smaller
  subject: mathematics
  grades: 6-8
  title: Subtracting always makes smaller
  belief: subtracting always makes a number smaller, so that 5 − (−3) is 2
  sound: Subtracting a number is adding its opposite. Taking away a debt of 3 leaves you 3 better off.
  reteach: Continue the pattern 5 − 2, 5 − 1, 5 − 0, 5 − (−1), then remove negative counters from a pile worth 5.
  standards: [7.NS.A.1c]
  says: It's a take away, so it has to go down.
  phrasings:
    - They subtract a negative as though it were a positive
    - Taking away a negative should make it smaller, they say
    - They can't believe that subtracting a negative number gives a bigger answer
    - Subtraction always decreases a number, in their minds
    - subtracting a negative number
  hints:
    - Is the number being taken away positive or negative?
    - If someone takes away a debt, are you better or worse off?
    - Work out 2 − 2, then 2 − 1, then 2 − 0. What should 2 − (−1) be, to keep the pattern?
  examples:
    fires: {"5 - (-3)": "2", "-4 - (-6)": "-10"}
    near: {"5 - (-3)": "-8"}
- id: adding-always-goes-up
  subject: mathematics
  grades: 6-8
  title: Adding always goes up
  belief: adding moves you up the number line, even when you add a negative number
  sound: Adding a negative number moves down by its size, like adding a debt.
  reteach: Add negative counters to a pile, remove the pairs that make zero, and read what is left.
  standards: [7.NS.A.1b]
  says: It's an add, so it has to get bigger.
  phrasings:
    - They think addition always makes a number bigger
    - Adding a negative number, they move right along the number line
    - They add a negative as though it were a positive
  hints:
    - Is the number being added positive or negative?
    - If you are given a debt, are you better or worse off?
    - Work out 1 + 2, then 1 + 1, then 1 + 0. What should 1 + (−1) be, to keep the pattern?
  examples:
    fires: {"9 + (-4)": "13", "-7 + (-2)": "-5"}
    near: {"9 + (-4)": "-5"}
- id: number-signs-are-ignored
  subject: mathematics
  grades: 6-8
  title: The signs of the numbers are ignored
  belief: you can leave off the minus signs and work with the plain numbers
  sound: The sign is part of the number. It says which side of zero the number is on.
  reteach: Mark the starting number on a vertical line, and compare the same move from its opposite.
  standards: [6.NS.C.5, 7.NS.A.1]
  says: I just used the numbers and didn't bother with the little minuses.
  phrasings:
    - They ignore the negative signs when adding and subtracting integers
    - Directed numbers are added as if they were all positive
    - They drop the minus signs and calculate with what is left
  hints:
    - Which side of zero is each number on?
    - Did you use every sign in the question?
    - Start at −1 on a number line and go up 1. Then do the same from 1. Do you land in the same place?
  examples:
    fires: {"-8 + 3": "11", "-4 - 9": "5"}
    near: {"-8 + 3": "-11"}
- id: minus-is-put-back-in-front
  subject: mathematics
  grades: 6-8
  title: The first minus is saved for the answer
  belief: you work without the first minus sign, and then put it on the answer
  sound: That sign belongs only to the starting number. From below zero, adding a positive moves up and subtracting one moves down.
  reteach: Act out a temperature below zero rising and then falling, and write each calculation.
  standards: [7.NS.A.1b, 7.NS.A.1c]
  says: I covered the minus, did the sum, and put the minus back.
  phrasings:
    - They ignore the first negative sign, calculate, and stick it back on at the end
  hints:
    - Which number does the first minus sign belong to?
    - From your starting place, should you move up or down?
    - It is −1 degree and gets 1 degree warmer. Does your way give the new temperature?
  examples:
    fires: {"-8 + 3": "-11", "-9 - 4": "-5"}
    near: {"-8 + 3": "5"}
- id: answers-are-never-negative
  subject: mathematics
  grades: 6-8
  title: The answer loses its sign
  belief: the answer is just how far you end up from zero, with no sign
  sound: An answer says both how far from zero you end and on which side.
  reteach: Have students predict above or below zero before finding the size of the answer.
  standards: [7.NS.A.1b, 7.NS.A.1c]
  says: I worked out how many were left over, and wrote that number.
  phrasings:
    - They think the result of a subtraction has to be positive, even starting from a negative
  hints:
    - Do you end above or below zero?
    - Does your answer show which side you are on?
    - Start at −2 on a number line and go up 1. Is that the same place as 1?
  examples:
    fires: {"-8 + 3": "5", "4 + (-11)": "7"}
    near: {"-8 + 3": "11"}
- id: any-minus-makes-it-negative
  subject: mathematics
  grades: 6-8
  title: A negative number makes the answer negative
  belief: when there is a negative number in an addition or subtraction, the answer is negative
  sound: The sign of the answer depends on where you start and how far you move. You can end above zero.
  reteach: Cancel pairs of positive and negative counters, and look at which colour is left.
  standards: [7.NS.A.1b, 7.NS.A.1c]
  says: There's a negative in it, so the answer is negative.
  phrasings:
    - They think a positive plus a negative is always negative
    - If there is a negative anywhere in a sum, they make the answer negative
    - Any subtraction with a negative number in it must have a negative result, they say
  hints:
    - Where do you start, and which way do you move?
    - Which side of zero does that leave you on?
    - You have $100 and owe $1. After you pay, are you in debt?
  examples:
    fires: {"9 + (-4)": "-5", "5 - (-3)": "-8"}
    near: {"9 + (-4)": "13"}
- id: two-negatives-cancel-out
  subject: mathematics
  grades: 6-8
  title: Two negative amounts cancel each other
  belief: when you combine two negative amounts, you find the difference between them
  sound: Opposite signs cancel. Two moves down go the same way, so their sizes add.
  reteach: Put two piles of negative counters together, and look for any pair that makes zero.
  standards: [7.NS.A.1b]
  says: Minus means take away, so I took one number from the other.
  phrasings:
    - Adding two negative numbers, they subtract one from the other
  hints:
    - Do the two amounts pull the same way, or opposite ways?
    - Should you end nearer to zero, or further from it?
    - You owe one friend $1 and another friend $1. Do you owe nothing?
  examples:
    fires: {"-9 + (-4)": "5", "-2 - 7": "-5"}
    near: {"-9 + (-4)": "13"}
- id: every-minus-turns-to-plus
  subject: mathematics
  grades: 6-8
  title: Every minus turns into a plus
  belief: when you subtract a negative, the starting number becomes positive too
  sound: Subtracting a negative becomes adding its opposite. The starting number stays as it was.
  reteach: Circle the subtraction sign with the number after it, and rewrite only that part.
  standards: [7.NS.A.1c]
  says: Minuses make pluses, so I changed them all.
  phrasings:
    - Subtracting a negative, they change every sign to positive
  hints:
    - Which signs did you change?
    - Should the place where you start change?
    - Try your way on −1 − (−1). What is left when you take any number from itself?
  examples:
    fires: {"-3 - (-5)": "8", "-10 - (-4)": "14"}
    near: {"-3 - (-5)": "-8"}
