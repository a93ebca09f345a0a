- id: bigger-denominator-bigger-fraction
  subject: mathematics
  grades: 3-5
  title: A bigger denominator makes a bigger fraction
  belief: a bigger denominator makes a bigger fraction
  sound: The denominator counts the equal parts in one whole. The more parts the same whole is cut into, the smaller each part is.
  reteach: Fold equal paper circles into 2, 4 and 8 parts, and lay one part of each on top of the others.
  standards: [3.NF.A.1, 3.NF.A.3d]
  says: The one with the bigger number on the bottom is bigger.
  hints:
    - What does the bottom of a fraction tell you?
    - When a whole is cut into more pieces, what happens to each piece?
    - Would you get more cake by sharing it among 2 people or among 20?
  examples:
    fires: {"Which is larger: 1/3 or 1/8": "1/8", "Compare 3/4 and 5/12": "<"}
    near: {"Which is larger: 1/3 or 1/8": "="}
- id: smaller-denominator-always-bigger
  subject: mathematics
  grades: 3-5
  title: A smaller denominator always wins
  belief: the fraction with the smaller bottom is always bigger
  sound: A smaller denominator means bigger parts, but the number of parts matters too. It settles the matter alone when the numerators match.
  reteach: Lay 1/2 beside 7/8, and compare one big piece with many small ones.
  standards: [4.NF.A.2]
  says: A smaller bottom means bigger pieces, so that fraction is bigger.
  phrasings:
    - They say the fraction with the smaller denominator is always larger, whatever the numerators
    - Bigger pieces always win, however many there are
    - They compare fractions by choosing the lower denominator and ignoring the numerator
  hints:
    - Have you looked at the tops as well?
    - Can many small pieces make more than a few big ones?
    - Draw 1/2 and 9/10 of the same bar. Which has more shaded?
  examples:
    fires: {"Compare 1/3 and 7/8": ">", "Which is larger: 2/5 or 9/10": "2/5"}
    near: {"Compare 1/3 and 7/8": "="}
- id: compare-only-the-tops
  subject: mathematics
  grades: 3-5
  title: Only the tops are compared
  belief: the fraction with the bigger top is always bigger
  sound: Numerators can be compared directly only when the parts are the same size, so find a common denominator first.
  reteach: Lay 1/2 beside 3/10, and compare the lengths with the numbers of pieces.
  standards: [4.NF.A.2]
  says: It has more pieces, so it's bigger.
  phrasings:
    - They compare fractions by looking only at the numerators
    - A larger numerator means a larger fraction to them
    - They order fractions by the top number and ignore the denominator
    - They compare numerators without making the denominators the same
  hints:
    - Are the pieces in the two fractions the same size?
    - How could you rewrite the fractions so that their pieces match?
    - Draw 1/2 and 2/10 of the same bar. Does the one with more pieces have more shaded?
  examples:
    fires: {"Compare 3/4 and 5/12": "<", "Which is larger: 2/3 or 4/11": "4/11"}
    near: {"Compare 3/4 and 5/12": "="}
- id: compare-the-gaps
  subject: mathematics
  grades: 3-5
  title: The gap between top and bottom decides
  belief: the fraction with fewer pieces missing is always bigger
  sound: The missing parts have sizes too. An eighth is smaller than a third, so 7/8 is nearer to a whole than 2/3 is.
  reteach: Shade 2/3 and 7/8 of equal strips, and compare the unshaded pieces.
  standards: [4.NF.A.2]
  says: I see how far the top is from the bottom, and the closer one is bigger.
  phrasings:
    - They compare fractions by the difference between numerator and denominator
    - Two fractions that are each one piece short of a whole are equal, they say
    - gap thinking when comparing fractions
  hints:
    - Are the missing pieces the same size in both fractions?
    - How could you rewrite the fractions so that their pieces match?
    - Draw 1/2 and 9/10 of the same bar. Each has one piece missing, but are they equal?
  examples:
    fires: {"Compare 2/3 and 7/8": "=", "Which is larger: 1/2 or 7/10": "1/2"}
    near: {"Compare 2/3 and 7/8": ">"}
