- id: adds-instead-of-subtracting
  subject: mathematics
  grades: 6-8
  title: Adding in place of subtracting
  belief: a subtraction asks you to put the two numbers together
  sound: Subtracting takes the second amount from the first, or finds the gap between them.
  reteach: Have students say the sign or the story in their own words, and draw a bar model before calculating.
  standards: [3.OA.D.8, 4.OA.A.3, 7.NS.A.3]
  says: I saw two numbers, so I added them.
  phrasings:
    - They add when they should subtract
    - They do an addition in place of a subtraction
    - They see a take-away and add rather than subtract
  hints:
    - What is the question asking you to do with the numbers?
    - Is something being put together, or taken away?
    - You have 5 apples and eat 2. Does your way tell you how many are left?
  examples:
    fires: {"73 - 25": "98", "3/4 - 1/8": "7/8"}
    near: {"73 - 25": "52"}
- id: subtracts-instead-of-adding
  subject: mathematics
  grades: 6-8
  title: Subtracting in place of adding
  belief: an addition asks for the difference between the two numbers
  sound: Adding finds the total of both amounts. The difference only says how far apart they are.
  reteach: Mix additions and subtractions on one page, and have students mark each sign and estimate before working.
  standards: [3.OA.D.8, 4.OA.A.3, 7.NS.A.3]
  says: I took one number away from the other.
  phrasings:
    - They subtract when they should add
    - They do a subtraction in place of an addition
    - They see a plus and subtract rather than add
  hints:
    - What is the question asking you to do with the numbers?
    - Do you need a total, or a gap?
    - You have 5 apples and get 2 more. Does your way tell you how many you have?
  examples:
    fires: {"46 + 12": "34", "1/8 + 1/2": "3/8"}
    near: {"46 + 12": "48"}
- id: adds-instead-of-multiplying
  subject: mathematics
  grades: 6-8
  title: Adding in place of multiplying
  belief: multiplying two numbers means putting them together once
  sound: One number counts the groups, and the other says how much is in each.
  reteach: Build 4 + 3 and 4 × 3 with counters side by side, and tell a story for each.
  standards: [3.OA.A.1, 4.OA.A.2]
  says: Times is like adding, so I added them.
  phrasings:
    - They add when they should multiply
    - They do an addition in place of a multiplication
    - They see a times sign and add rather than multiply
  hints:
    - Is it a plus sign or a times sign that fits here?
    - How many groups are there, and how big is each?
    - Draw 3 bags with 4 sweets in each. Does your way count them all?
  examples:
    fires: {"7 × 6": "13", "0.4 × 0.3": "0.7"}
    near: {"7 × 6": "48"}
- id: multiplies-instead-of-adding
  subject: mathematics
  grades: 6-8
  title: Multiplying in place of adding
  belief: an addition asks for groups of one number
  sound: Adding joins two amounts once each. Multiplying repeats one of them.
  reteach: Contrast 3 more than 5 with 3 times as many as 5, using two bar models.
  standards: [3.OA.D.8, 4.OA.A.2]
  says: It has to get bigger, so I timesed.
  phrasings:
    - They multiply when they should add
    - They do a multiplication in place of an addition
    - They see a plus and multiply rather than add
  hints:
    - Is it a plus sign or a times sign that fits here?
    - Are there equal groups, or just two amounts?
    - Hold up 3 fingers and then 4 more. Does your way count them?
  examples:
    fires: {"7 + 6": "42", "1/5 + 2/3": "2/15"}
    near: {"7 + 6": "1"}
- id: multiplies-instead-of-dividing
  subject: mathematics
  grades: 6-8
  title: Multiplying in place of dividing
  belief: a division is answered by multiplying its two numbers
  sound: Dividing undoes multiplying. It asks what the second number must be multiplied by to make the first.
  reteach: Rewrite each division as a multiplication with a gap, and test the answer in the gap.
  standards: [3.OA.A.2, 3.OA.B.6, 6.NS.B.3]
  says: I know a times fact with those two numbers, so I used that.
  phrasings:
    - They multiply when they should divide
    - They do a multiplication in place of a division
    - They see a division sign and multiply rather than divide
  hints:
    - Are you making groups, or splitting something up?
    - What would you multiply to check a division?
    - Share 6 sweets between 2 people. Does your way say what each gets?
  examples:
    fires: {"12 ÷ 3": "36", "0.6 ÷ 0.3": "0.18"}
    near: {"12 ÷ 3": "9"}
- id: divides-instead-of-multiplying
  subject: mathematics
  grades: 6-8
  title: Dividing in place of multiplying
  belief: a multiplication asks how many times one number goes into the other
  sound: Multiplying finds the total in the groups. Dividing starts from the total.
  reteach: Label the number of groups, the size of a group and the total, and ask which one is unknown.
  standards: [3.OA.A.3, 5.NF.B.4, 6.NS.B.3]
  says: I worked out how many times it goes in.
  phrasings:
    - They divide when they should multiply
    - They do a division in place of a multiplication
    - They see a times sign and divide rather than multiply
  hints:
    - Do you know the total already, or are you finding it?
    - Which sign fits what is being asked?
    - Draw 2 boxes with 6 eggs in each. Does your way count them all?
  examples:
    fires: {"12 × 3": "4", "1/5 × 1/2": "2/5"}
    near: {"12 × 3": "15"}
- id: subtracts-instead-of-dividing
  subject: mathematics
  grades: 6-8
  title: Subtracting in place of dividing
  belief: dividing by a number means taking it away once
  sound: Dividing asks how many times the number can be taken away, or how big each equal share is.
  reteach: Take equal groups from a pile until it is empty, and count the groups.
  standards: [3.OA.A.2, 4.OA.A.2]
  says: Dividing makes it smaller, so I took it away.
  phrasings:
    - They subtract when they should divide
    - They do a subtraction in place of a division
    - They see a division sign and subtract rather than divide
  hints:
    - Are you taking some away, or making equal groups?
    - What would you multiply to check a division?
    - Share 6 sweets between 2 people. Does your way say what each gets?
  examples:
    fires: {"12 ÷ 3": "9", "35 ÷ 5": "30"}
    near: {"12 ÷ 3": "36"}
- id: subtract-smaller-from-bigger
  subject: mathematics
  grades: 6-8
  title: Subtraction can be turned round
  belief: you can swap the numbers in a subtraction, so that the smaller is always taken from the bigger
  sound: Order matters. Taking away more than you have goes below zero, and swapping gives the opposite answer.
  reteach: Walk 3 − 5 and 5 − 3 on a number line, and compare where they end.
  standards: [7.NS.A.1c, 7.NS.A.3]
  says: You can't take a big number from a small one, so I swapped them.
  phrasings:
    - They think subtraction is commutative
    - They reverse a subtraction to avoid a negative answer
    - The order doesn't matter when you take away, they say
  hints:
    - Which number do you start from?
    - Can an answer be below zero?
    - It is 1 degree and gets 2 degrees colder. Does your way give the new temperature?
  examples:
    fires: {"4 - 9": "5", "250 - 700": "450"}
    near: {"4 - 9": "13"}
- id: divide-bigger-by-smaller
  subject: mathematics
  grades: 6-8
  title: The bigger number is always the one divided
  belief: you always divide the bigger number by the smaller one
  sound: Order matters. A small amount can be divided by a larger number, and the result is then below 1.
  reteach: Share 2 sheets of paper among 8 people, then 8 sheets among 2, and write a division for each.
  standards: [5.NF.B.3, 5.NF.B.7]
  says: The big one won't go into the little one, so I turned them round.
  phrasings:
    - They think that the order doesn't matter in a division
    - They swap the dividend and divisor so that the larger number comes first
    - You can't divide a small number by a big one, they say
    - They treat dividing as commutative, like multiplying
  hints:
    - Which amount is being shared out?
    - Can a share be less than one whole?
    - Share 1 pizza between 2 people. Does your way say what each gets?
  examples:
    fires: {"3 ÷ 12": "4", "0.3 ÷ 0.6": "2"}
    near: {"3 ÷ 12": "36"}
- id: first-number-goes-into-second
  subject: mathematics
  grades: 6-8
  title: A division is read backwards
  belief: the sign ÷ means that the first number goes into the second
  sound: The first number is the amount being divided. 12 ÷ 3 asks how many threes are in twelve.
  reteach: Match a division in symbols, in words and under the long-division bracket, marking the amount shared in each.
  standards: [3.OA.A.2, 5.NF.B.3]
  says: I read it as how many times the first one goes into the second one.
  hints:
    - Which amount is being shared out?
    - Should the answer be more or less than one?
    - Share 6 sweets between 2 people. Does your way say what each gets?
  examples:
    fires: {"20 ÷ 5": "0.25", "1/2 ÷ 1/6": "1/3"}
    near: {"20 ÷ 5": "15"}
