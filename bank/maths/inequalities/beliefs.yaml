- id: inequality-never-turns
  subject: mathematics
  grades: 6-8
  title: The sign stays when you divide by a negative
  belief: an inequality keeps its sign when both sides are multiplied or divided by a negative, so that −2x < 6 gives x < −3
  sound: Multiplying or dividing by a negative reverses the order of numbers. −2x < 6 gives x > −3.
  reteach: Mark 2 and 5 on a number line, then −2 and −5, and compare each pair.
  standards: [6.EE.B.5, 7.EE.B.4b]
  says: It's just like an equation, so I copy the sign down.
  phrasings:
    - They forget to flip the inequality sign when dividing by a negative
    - They solve inequalities exactly like equations and never reverse the symbol
    - Multiplying by a negative doesn't change the direction of the inequality, they think
  hints:
    - Did you multiply or divide by a negative number?
    - Does a number from your answer work in the first inequality?
    - 1 is less than 2. Is −1 less than −2?
  examples:
    fires: {"Solve −3x < 12": "x < −4", "Solve 10 − 2y ≥ 4": "y ≥ 3"}
    near: {"Solve −3x < 12": "x > −5"}
- id: any-negative-turns-inequality
  subject: mathematics
  grades: 6-8
  title: Any negative number turns the sign round
  belief: an inequality turns round whenever the other side is negative, so that 2x < −6 gives x > −3
  sound: What matters is the number that you divide by. Dividing by 2 keeps the order, so x < −3.
  reteach: Halve both sides of −8 < −6 on a number line, and see that the order stays.
  standards: [6.EE.B.5, 7.EE.B.4b]
  says: There's a minus, so I flip the sign.
  phrasings:
    - They flip the inequality whenever they see a negative number
    - They reverse the symbol when dividing a negative by a positive
    - Any minus sign makes them turn the inequality round
  hints:
    - Which number did you divide by?
    - Was that number itself negative?
    - −4 is less than −2. Halve them both. Which is less now?
  examples:
    fires: {"Solve 3x < −12": "x > −4", "Solve 2y + 9 ≥ 1": "y ≤ −4"}
    near: {"Solve 3x < −12": "x < −5"}
- id: subtracting-turns-inequality
  subject: mathematics
  grades: 6-8
  title: Subtracting turns the sign round
  belief: taking something from both sides turns an inequality round, so that x + 2 < 6 gives x > 4
  sound: Subtracting slides both sides the same way along the number line, so their order stays. x + 2 < 6 gives x < 4.
  reteach: Slide two counters the same distance left along a number line.
  standards: [6.EE.B.5, 7.EE.B.4b]
  says: I did a minus, so the sign flips.
  phrasings:
    - They reverse the inequality sign when they subtract from both sides
  hints:
    - Did you subtract, or did you divide by a negative?
    - Does a number from your answer work in the first inequality?
    - 5 is less than 8. Take 1 from both. Which is less now?
  examples:
    fires: {"Solve x + 4 < 11": "x > 7", "Solve 2y + 3 ≥ 13": "y ≤ 5"}
    near: {"Solve x + 4 < 11": "x < 8"}
- id: swapping-sides-keeps-inequality
  subject: mathematics
  grades: 6-8
  title: The sides swap and the sign stays
  belief: the sides of an inequality can be swapped without turning its sign, so that 5 > x gives x > 5
  sound: The wide end of the sign stays with the larger side. 5 > x says the same as x < 5.
  reteach: Read one inequality aloud from the left and then from the right.
  standards: [6.EE.B.5, 7.EE.B.4b]
  says: I put the x first and copy the sign.
  phrasings:
    - They switch the two sides of an inequality and leave the symbol pointing the same way
  hints:
    - Which side was larger at the start?
    - Is the wide end of your sign still facing that side?
    - 5 > 2 is true. Is 2 > 5?
  examples:
    fires: {"Solve 11 > x + 4": "x > 7", "Solve 12 ≤ 3y": "y ≤ 4"}
    near: {"Solve 11 > x + 4": "x < 8"}
- id: inequality-signs-mixed-up
  subject: mathematics
  grades: 6-8
  title: The signs for less and greater are mixed up
  belief: the signs < and > can stand in for each other
  sound: The narrow end points to the smaller side. x < 4 means that x is less than 4, and x > 4 that it is greater.
  reteach: Have each inequality read aloud in words, and one value tested, before it is written down.
  standards: [6.EE.B.5, 7.EE.B.4b]
  says: I get the number, but I never know which way the sign goes.
  phrasings:
    - They confuse the less than and greater than signs
    - They read the inequality symbol backwards
    - They can't remember which way the crocodile's mouth points
  hints:
    - Can you read your answer aloud in words?
    - Does a number from your answer work in the first inequality?
    - Which is true, 1 < 9 or 1 > 9?
  examples:
    fires: {"Solve 3x < 12": "x > 4", "Solve y − 2 ≥ 7": "y ≤ 9"}
    near: {"Solve 3x < 12": "x < 5"}
- id: inequality-has-one-answer
  subject: mathematics
  grades: 6-8
  title: An inequality is answered with an equals sign
  belief: solving an inequality gives one number, so that 2x < 6 gives x = 3
  sound: An inequality is true for a whole range of numbers. 2x < 6 is true for every x less than 3.
  reteach: Have the class test different numbers, and mark all that work on a number line.
  standards: [6.EE.B.5, 7.EE.B.4b]
  says: When you solve it, you get x equals something.
  phrasings:
    - They think an inequality has a single solution
    - They replace the inequality sign with an equals sign
    - They give one value instead of a range for an inequality
  hints:
    - What sign is in the problem?
    - Could more than one number work?
    - How many numbers can you think of that are less than 10?
  examples:
    fires: {"Solve 3x < 12": "x = 4", "Solve y − 2 ≥ 7": "y = 9"}
    near: {"Solve 3x < 12": "x < 5"}
- id: or-equal-makes-no-difference
  subject: mathematics
  grades: 6-8
  title: The line under the sign makes no difference
  belief: < and ≤ mean the same, and so do > and ≥
  sound: The line means "or equal to". x ≤ 3 includes 3, and x < 3 does not.
  reteach: Test the end number itself in both inequalities, and draw a filled and an open circle.
  standards: [6.EE.B.5, 7.EE.B.4b]
  says: They both mean less than.
  phrasings:
    - They treat strict and inclusive inequalities as the same
    - They don't distinguish less than from less than or equal to
    - They include the boundary value when the inequality is strict
  hints:
    - Does the sign in the problem have a line under it?
    - Does the end number itself work in the first inequality?
    - Is 5 < 5 true? Is 5 ≤ 5?
  examples:
    fires: {"Solve 3x ≤ 12": "x < 4", "Solve y − 2 > 7": "y ≥ 9"}
    near: {"Solve 3x ≤ 12": "x ≤ 5"}
