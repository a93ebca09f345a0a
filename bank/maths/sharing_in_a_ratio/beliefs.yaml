- id: divide-by-each-part-of-the-ratio
  subject: mathematics
  grades: 6-8
  title: Divide by each number in the ratio
  belief: you share in a ratio by dividing the amount by each of its numbers
  sound: The ratio's numbers count equal parts. The amount is divided by their sum, and each share takes its count of parts.
  reteach: Draw 2 boxes and 3 boxes, and deal 30 counters equally among all five.
  standards: [6.RP.A.3]
  says: I divide by the first number, and then by the second.
  phrasings:
    - To share in a ratio they divide the total by each number in the ratio
    - They don't add the parts of the ratio before dividing
    - Splitting money in a ratio, they divide by one part and then by the other
  hints:
    - Do your shares add up to the amount?
    - How many equal parts are there altogether?
    - "Try your way on sharing 10 sweets in the ratio 1 : 1. Are there enough sweets?"
  examples:
    fires: {"Share 30 in the ratio 2 : 3": "15, 10", "Share 24 in the ratio 1 : 3": "24, 8"}
    near: {"Share 30 in the ratio 2 : 3": "15, 15"}
- id: sharing-is-always-equal
  subject: mathematics
  grades: 6-8
  title: Sharing is always equal
  belief: sharing means equal shares, whatever the ratio says
  sound: The parts are equal, but the ratio gives each share a different number of them.
  reteach: Deal counters as two for me and three for you, and compare the piles.
  standards: [6.RP.A.3]
  says: There are two shares, so I halve it.
  phrasings:
    - They split the amount in half whatever the ratio
    - They ignore the ratio and share equally
    - Everyone gets the same when they divide in a ratio
  hints:
    - Have you used the numbers in the ratio?
    - Should one share be bigger than the other?
    - Deal out 10 sweets, one for you and four for a friend each time. Are the piles equal?
  examples:
    fires: {"Share 30 in the ratio 2 : 3": "15, 15", "Share 24 in the ratio 1 : 3": "12, 12"}
    near: {"Share 30 in the ratio 2 : 3": "15, 10"}
- id: each-share-is-one-part
  subject: mathematics
  grades: 6-8
  title: Each share is one part
  belief: dividing by the total number of parts gives each share
  sound: That division gives one part. Each share is that part multiplied by its number in the ratio.
  reteach: Fill five equal boxes, then ring two of them and three of them.
  standards: [6.RP.A.3]
  says: I add the ratio and divide, and that's what they get.
  phrasings:
    - Sharing in a ratio, they find one part and forget to multiply
  hints:
    - Do your shares add up to the amount?
    - How many parts does each share get?
    - "Try your way on sharing 10 sweets in the ratio 1 : 4. Are any sweets left over?"
  examples:
    fires: {"Share 30 in the ratio 2 : 3": "6, 6", "Share 24 in the ratio 1 : 3": "6, 6"}
    near: {"Share 30 in the ratio 2 : 3": "15, 15"}
- id: multiply-the-total-by-each-part
  subject: mathematics
  grades: 6-8
  title: The total is one part
  belief: you share in a ratio by multiplying the amount by each of its numbers
  sound: The amount is all of the parts together, so it must be divided into parts before multiplying.
  reteach: Draw the boxes of the ratio, and put one bracket labelled with the amount round all of them.
  standards: [6.RP.A.3]
  says: I times the amount by each number in the ratio.
  hints:
    - Do your shares add up to the amount?
    - Is the amount in the problem one part, or all of the parts?
    - "Try your way on sharing 10 sweets in the ratio 1 : 4. Are there enough sweets?"
  examples:
    fires: {"Share 30 in the ratio 2 : 3": "60, 90", "Share 24 in the ratio 1 : 3": "24, 72"}
    near: {"Share 30 in the ratio 2 : 3": "15, 15"}
- id: ratio-is-a-fraction-of-the-total
  subject: mathematics
  grades: 6-8
  title: The ratio's numbers make the fraction
  belief: one number of a ratio over the other is that share's fraction of the total
  sound: A share's fraction of the total has the sum of the ratio's numbers as its denominator.
  reteach: Set out 1 red and 3 blue counters, and ask what fraction of them is red.
  standards: [6.RP.A.1, 6.RP.A.3]
  says: I put the smaller number over the bigger one, find that fraction, and the rest is the other share.
  phrasings:
    - They turn a part-to-part ratio straight into a fraction of the whole
    - They read the ratio one to four as one quarter
    - They confuse ratios with fractions and don't add the parts for the denominator
    - If red to blue is 3:5 they say that 3/5 of all the counters are red
    - With girls and boys in the ratio 1:2, they say 1/2 of the group are girls
  hints:
    - How many equal parts are there altogether?
    - Do your two shares simplify to the ratio in the problem?
    - Draw 1 red counter and 4 blue ones. Is a quarter of all the counters red?
  examples:
    fires: {"Share 30 in the ratio 2 : 3": "20, 10", "Share 24 in the ratio 1 : 3": "8, 16"}
    near: {"Share 30 in the ratio 2 : 3": "15, 15"}
