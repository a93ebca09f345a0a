- id: add-tops-and-bottoms
  subject: mathematics
  grades: 3-5
  title: Add the tops and add the bottoms
  belief: you add fractions by adding the tops and adding the bottoms
  sound: The denominator names the size of the parts. Cut both fractions into parts of one size, then add the numbers of parts.
  reteach: Lay 1/2 and 1/3 end to end beside 2/5, which is shorter than the half alone, then cut both strips into sixths.
  standards: [4.NF.B.3a, 5.NF.A.1, 5.NF.A.2]
  says: I put the tops together, and then I put the bottoms together.
  phrasings:
    - To add or subtract fractions they work straight across without a common denominator
    - They subtract the numerators and subtract the denominators
    - Fraction sums are done as numerator plus numerator over denominator plus denominator
    - In fraction addition they add both the numerators and the denominators
  hints:
    - Is your answer the size that you would expect? Picture the two amounts first.
    - What does the bottom of a fraction tell you about its pieces?
    - Try your way on a half and a half. Is that what two halves of a pizza make?
  examples:
    fires: {"1/2 + 1/3": "2/5", "5/8 - 1/3": "4/5"}
    near: {"1/2 + 1/3": "2/3"}
- id: keep-the-bigger-denominator
  subject: mathematics
  grades: 3-5
  title: Keeping the bigger denominator
  belief: you add fractions by adding the tops and keeping the bigger bottom
  sound: Only pieces of one size can be counted together. A half has to become two quarters before it joins a quarter.
  reteach: Lay a 1/2 strip and a 1/4 strip end to end, and cover them with quarters to see that it takes three.
  standards: [5.NF.A.1, 5.NF.A.2]
  says: I work out the tops, and the bigger bottom goes underneath.
  phrasings:
    - Adding unlike fractions, they total the numerators and use the larger denominator
    - They pick whichever denominator is bigger for the answer to a fraction sum
    - The numerators are added and put over the greater of the two denominators
  hints:
    - Are the pieces in the two fractions the same size?
    - If you swap big pieces for smaller ones, do you need the same number of them?
    - Try your way on 1/2 + 1/10. Does your answer come to more than the half that you started with?
  examples:
    fires: {"1/2 + 1/3": "2/3", "4/5 - 1/2": "3/5"}
    near: {"1/2 + 1/3": "2/5"}
- id: common-denominator-same-tops
  subject: mathematics
  grades: 3-5
  title: A common denominator with the tops unchanged
  belief: you change the bottoms of fractions to match, and leave the tops as they were
  sound: Cutting the pieces smaller makes more of them, so the numerator changes by the same factor as the denominator.
  reteach: Fold a strip with 1/2 shaded into sixths, and count the shaded pieces before and after.
  standards: [4.NF.A.1, 5.NF.A.1]
  says: I find a number that both bottoms go into, and the tops stay as they are.
  phrasings:
    - They find a common denominator but forget to change the numerators
    - When adding fractions they convert the denominators and leave the numerators alone
    - Only the bottom number gets scaled up before they add
  hints:
    - When you changed a bottom, did the fraction stay the same amount?
    - If each piece is cut smaller, what happens to the number of pieces?
    - Shade half of a strip, then fold the strip into four. Is just one of the four parts shaded?
  examples:
    fires: {"1/2 + 1/3": "2/6", "5/6 - 1/4": "4/12"}
    near: {"1/2 + 1/3": "2/5"}
- id: add-tops-multiply-bottoms
  subject: mathematics
  grades: 3-5
  title: Add the tops and multiply the bottoms
  belief: you add or subtract the tops of fractions, and multiply the bottoms
  sound: Multiplying the denominators does give a common denominator, but each numerator must then be scaled with its own denominator.
  reteach: Put a quarter and a quarter together, and compare them with 2/16 of the same strip.
  standards: [4.NF.B.3a, 5.NF.A.1]
  says: I times the bottoms to get the new bottom, and just add or take away the tops.
  phrasings:
    - To add fractions they add the numerators and multiply the denominators
    - In a fraction sum the denominators get multiplied and the numerators simply added
    - For addition of fractions they times the bottoms and plus the tops
  hints:
    - How big are the pieces in your answer, next to the ones that you started with?
    - If you multiply the bottom of a fraction, what must happen to its top to keep it the same amount?
    - Try your way on 1/4 + 1/4. Is your answer more than one quarter?
  examples:
    fires: {"1/6 + 1/4": "2/24", "2/5 + 1/5": "3/25"}
    near: {"1/6 + 1/4": "2/10"}
- id: whole-number-joins-the-top
  subject: mathematics
  grades: 3-5
  title: A whole number joins the top
  belief: a whole number is added to or taken from the top of a fraction as it stands
  sound: A whole number counts wholes and a numerator counts parts. Rename the wholes as parts before combining them.
  reteach: Set out 2 whole circles and a quarter, and count the quarters in them.
  standards: [4.NF.B.3c, 3.NF.A.3c]
  says: The whole number has no bottom, so I just work it out with the top.
  phrasings:
    - Adding a whole number to a fraction, they add it to the numerator
    - They take an integer straight off the numerator when subtracting it from a fraction
    - An integer plus a fraction just goes onto the top number
  hints:
    - Does the whole number count wholes or pieces?
    - How many of the fraction's pieces make one whole?
    - Try your way on 1 + 1/4. Is your answer more than one whole?
  examples:
    fires: {"3 + 2/7": "5/7", "5 - 1/4": "4/4"}
    near: {"3 + 2/7": "6/7"}
- id: multiply-tops-to-add
  subject: mathematics
  grades: 3-5
  title: Multiply the tops when the bottoms match
  belief: when the bottoms match, you add fractions by multiplying the tops
  sound: With pieces of one size, the numerators count the pieces, so adding the fractions adds those counts.
  reteach: Shade 2 eighths and then 3 more eighths of one strip, and count the shaded parts.
  standards: [4.NF.B.3a]
  says: The bottoms are the same, so I keep the bottom and times the tops.
  phrasings:
    - To add fractions they multiply the numerators
  hints:
    - What does the top of each fraction count?
    - If you put two piles of pieces together, how do you find how many there are?
    - Try your way on 1/4 + 1/4. Do you end up with more than you started with?
  examples:
    fires: {"2/9 + 5/9": "10/9", "3/5 + 1/5": "3/5"}
    near: {"2/9 + 5/9": "7/18"}
- id: match-bottoms-by-adding
  subject: mathematics
  grades: 3-5
  title: Match the bottoms by adding
  belief: you make the bottoms match by adding the same number to the top and the bottom
  sound: A fraction keeps its value when its numerator and denominator are multiplied by the same number. Adding to both changes a proper fraction.
  reteach: Shade 1/2 and 5/6 of equal strips, to see that adding 4 to the top and bottom has changed the amount.
  standards: [4.NF.A.1, 5.NF.A.1]
  says: Whatever I add to the bottom to make it match, I add to the top too.
  hints:
    - Is each of your new fractions the same amount as the old one?
    - When you cut every piece in two, are you adding to the number of pieces or multiplying it?
    - Add 2 to the top and the bottom of 1/2, and draw both fractions. Are they the same amount?
  examples:
    fires: {"1/2 + 1/3": "9/6", "1/4 + 3/8": "8/8"}
    near: {"1/2 + 1/3": "2/5"}
