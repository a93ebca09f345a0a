- id: number-crosses-with-same-sign
  subject: mathematics
  grades: 6-8
  title: A number keeps its sign when it changes sides
  belief: a number can move to the other side unchanged, so that x + 3 = 10 gives x = 10 + 3
  sound: Adding is undone by subtracting, and subtracting by adding. Taking 3 from both sides gives x = 7.
  reteach: Put a bag and 3 counters on a balance against 10, and take 3 from each pan.
  standards: [6.EE.B.5, 6.EE.B.7]
  says: It says plus 3, so I add 3.
  phrasings:
    - They move a term across the equals sign without changing its sign
    - Solving equations, they repeat the operation instead of doing the inverse
    - They add to the other side when they should subtract to solve for x
    - They don't use the opposite operation to undo an addition
  hints:
    - What has been done to the letter?
    - What would undo that?
    - A number plus 1 makes 5. Could the number be 6?
  examples:
    fires: {"Solve x + 4 = 11": "x = 15", "Solve 2y − 3 = 13": "y = 5"}
    near: {"Solve x + 4 = 11": "x = 8"}
- id: moved-number-subtracts-backwards
  subject: mathematics
  grades: 6-8
  title: The subtraction is done the other way round
  belief: the other side is taken from the number that moves, so that x + 3 = 10 gives x = 3 − 10
  sound: 3 is taken from both sides, so the right side becomes 10 − 3.
  reteach: Write "− 3" under both sides, and read each side from the left.
  standards: [6.EE.B.5, 6.EE.B.7]
  says: I take them away in the order that they're written.
  hints:
    - Which number are you taking from both sides?
    - Does your answer work when you put it back in?
    - Is 5 − 1 the same as 1 − 5?
  examples:
    fires: {"Solve x + 4 = 11": "x = −7", "Solve 3y + 14 = 2": "y = 4"}
    near: {"Solve x + 4 = 11": "x = 8"}
- id: adding-is-undone-by-scaling
  subject: mathematics
  grades: 6-8
  title: Adding is undone by dividing or multiplying
  belief: a number that is added or taken away is undone by dividing or multiplying, so that x + 3 = 12 gives x = 4
  sound: Subtracting undoes adding, and dividing undoes multiplying. x + 3 = 12 gives x = 9.
  reteach: Draw bar models of x + 3 = 12 and 3x = 12 side by side.
  standards: [6.EE.B.5, 6.EE.B.7]
  says: To get rid of a number, you divide by it.
  phrasings:
    - They divide to undo an addition in an equation
    - They think multiplying is the inverse of adding or subtracting
    - To remove an added number they multiply the other side by it
  hints:
    - Is the number added to the letter, taken from it, or multiplying it?
    - What is the opposite of that?
    - Start with 10, add 2, then divide by 2. Are you back at 10?
  examples:
    fires: {"Solve x + 4 = 20": "x = 5", "Solve y − 3 = 6": "y = 18"}
    near: {"Solve x + 4 = 20": "x = 17"}
- id: coefficient-is-undone-by-multiplying
  subject: mathematics
  grades: 6-8
  title: The other side is multiplied by the number in front
  belief: the number in front of the letter multiplies the other side, so that 3x = 12 gives x = 36
  sound: x has been multiplied by 3, and dividing undoes that. 3x = 12 gives x = 4.
  reteach: Share 12 counters among three bags.
  standards: [6.EE.B.5, 6.EE.B.7]
  says: It's times 3, so I times by 3.
  phrasings:
    - They multiply by the coefficient instead of dividing to solve for x
    - In an equation they undo a multiplication by multiplying again
    - The number in front of x gets timesed onto the other side
  hints:
    - What has been done to the letter?
    - What would undo that?
    - Two bags hold 10 sweets altogether. Could one bag hold 20?
  examples:
    fires: {"Solve 4x = 20": "x = 80", "Solve 2y + 1 = 7": "y = 12"}
    near: {"Solve 4x = 20": "x = 6"}
- id: coefficient-is-subtracted
  subject: mathematics
  grades: 6-8
  title: The number in front is subtracted
  belief: the number in front of the letter is removed by subtracting, so that 3x = 12 gives x = 9
  sound: 3x means 3 times x, so both sides are divided by 3. That gives x = 4.
  reteach: Show that taking 3 counters from three full bags does not leave one bag.
  standards: [6.EE.B.5, 6.EE.B.7]
  says: I take the 3 away to leave the x.
  phrasings:
    - They subtract the coefficient instead of dividing by it
    - To get x alone they take away the number in front
    - They undo multiplication with subtraction when solving
  hints:
    - What sign is hidden between a number and a letter?
    - What undoes that operation?
    - Two bags hold 10 sweets altogether. Could each bag hold 8?
  examples:
    fires: {"Solve 4x = 20": "x = 16", "Solve 5y − 2 = 13": "y = 10"}
    near: {"Solve 4x = 20": "x = 6"}
- id: coefficient-divided-by-other-side
  subject: mathematics
  grades: 6-8
  title: The division is done the other way round
  belief: the last division can be done either way round, so that 6x = 3 gives x = 2
  sound: Both sides are divided by the number in front of the letter. 6x = 3 gives x = 3/6, which is 1/2.
  reteach: Write both sides over the coefficient before working anything out.
  standards: [6.EE.B.5, 6.EE.B.7]
  says: I divide one number by the other.
  phrasings:
    - In the last step of an equation they divide the wrong way round
  hints:
    - Which number is multiplying the letter?
    - Which number did you divide by?
    - Four people share 2 pizzas. Do they get 2 pizzas each?
  examples:
    fires: {"Solve 8x = 2": "x = 4", "Solve 3y = 7": "y = 3/7"}
    near: {"Solve 8x = 2": "x = 5"}
