- id: equals-means-the-answer-is-next
  subject: mathematics
  grades: 3-5
  title: The answer comes straight after the equals sign
  belief: the number straight after the equals sign is the answer to what comes before it
  sound: The equals sign joins two whole sides. Everything on its right counts, and not only the first number.
  reteach: Put 8 and 4 cubes in one pan of a balance and 5 in the other. Add 12 to the 5 and watch it tip, then find what levels it.
  standards: [1.OA.D.7, 1.OA.D.8]
  says: Equals means the answer comes next, so I stop there.
  phrasings:
    - They read the equals sign as "write the answer"
    - To them = means work it out, not is the same as
    - They see the equal sign as an instruction to calculate rather than a balance
    - In a missing number sentence they put the result of the left side in the box
    - the meaning of the equals sign
  hints:
    - Have you used everything that comes after the equals sign?
    - What does each whole side come to?
    - One plate has 1 + 1 biscuits and another has 2 + 1. Is that the same on each?
  examples:
    fires: {"8 + 4 = ? + 5": "12", "7 + ? = 10 + 2": "3", "Is 3 + 4 = 7 + 2 true": "true"}
    near: {"8 + 4 = ? + 5": "17"}
- id: equals-means-add-them-all
  subject: mathematics
  grades: 3-5
  title: The equals sign asks for the total of every number
  belief: the blank in a number sentence is for the total of all the numbers
  sound: The equals sign parts the numbers into two sides. The blank is whatever makes those sides worth the same.
  reteach: Lay the numbers out in counters on two mats, with the equals sign between them, and ask whether any counter may cross it.
  standards: [1.OA.D.7, 1.OA.D.8]
  says: I add up all the numbers that I can see.
  phrasings:
    - They fill the box in a number sentence with the sum of every number
  hints:
    - Which numbers are on the left of the equals sign, and which are on the right?
    - Do the two sides come to the same amount?
    - Try your way on 1 + 1 = ? + 1. Are the sides equal with your number in the blank?
  examples:
    fires: {"8 + 4 = ? + 5": "17", "7 + ? = 10 + 2": "19", "9 − 4 = ? + 3": "16"}
    near: {"9 − 4 = ? + 3": "8"}
- id: equals-carries-the-answer-on
  subject: mathematics
  grades: 3-5
  title: The answer is carried on past the equals sign
  belief: the equals sign gives the answer so far, which is then carried on into the next sum
  sound: Whatever an equals sign joins must be worth the same. A running total needs a new sentence for each step.
  reteach: Write 8 + 4 = 12 + 5 = 17, work out each of its three parts, and rewrite it as two true sentences.
  standards: [1.OA.D.7, 4.OA.A.3]
  says: I get the answer, and then I keep going with the next bit, like on a calculator.
  phrasings:
    - They string calculations together with equals signs
    - They write run-on equations in which the sides aren't equal
    - Their working is one long chain of equals signs with a running total
  hints:
    - Is this one long sum, or two sides that must match?
    - What does each side come to by itself?
    - Look at 1 + 1 = 2 + 1 = 3. Is its first part worth the same as its last?
  examples:
    fires: {"9 − 4 = ? + 3": "8", "8 + 4 = ? − 5": "7"}
    near: {"9 − 4 = ? + 3": "16"}
- id: equal-sides-look-alike
  subject: mathematics
  grades: 3-5
  title: Equal sides have the same numbers
  belief: the two sides of an equals sign have to show the same numbers
  sound: Equal means worth the same. Different numbers can make the same amount, as 3 + 4 and 5 + 2 do.
  reteach: Snap a stick of 7 cubes into 3 and 4, and another into 5 and 2, then lay them side by side.
  standards: [1.OA.D.7, 1.OA.D.8]
  says: Equals means the same, so I copy the number from the other side.
  hints:
    - Do the sides have to look the same, or be worth the same?
    - What does each side come to?
    - Hold up 1 finger and 3 fingers, then 2 and 2. Is it the same number of fingers?
  examples:
    fires: {"8 + 4 = ? + 5": "8", "7 + ? = 10 + 2": "2", "Is 3 + 4 = 5 + 2 true": "false"}
    near: {"8 + 4 = ? + 5": "12"}
- id: the-sum-goes-on-the-left
  subject: mathematics
  grades: 3-5
  title: The sum has to come first
  belief: a number sentence must have the sum on the left and the answer on the right
  sound: An equals sign can be read in either direction, so 7 = 3 + 4 says just what 3 + 4 = 7 does.
  reteach: Level a balance with 3 and 4 cubes against 7, write its sentence, then turn the balance round and write it again.
  standards: [1.OA.D.7, 1.OA.D.8]
  says: It's written backwards, so I move the signs to where they should be.
  phrasings:
    - They say an equation is backwards if the answer comes first
    - They reject a number sentence with the operation on the right of the equals sign
    - The total can't be on the left, they tell me
  hints:
    - Which numbers are on each side of the equals sign, just as it is written?
    - If two things are worth the same, does it matter which you say first?
    - You have 2 hands. Is that the same as 1 hand and 1 hand?
  examples:
    fires: {"? = 3 + 8": "5", "10 = ? + 3": "13", "Is 7 = 3 + 4 true": "false"}
    near: {"? = 3 + 8": "3"}
- id: both-addends-move-the-same-way
  subject: mathematics
  grades: 3-5
  title: Both addends move the same way
  belief: if one number in an addition goes up, the other must go up as well to keep it equal
  sound: A total stays the same only if what one addend gains, the other loses.
  reteach: Put 8 and 4 counters in two piles, slide one across, and say what happened to each pile and to the total.
  standards: [1.OA.C.6, 1.OA.D.8]
  says: That number went up, so I make the other one go up by the same.
  hints:
    - If one part gets bigger, what must the other do to keep the total?
    - Do the two sides come to the same amount?
    - Start with 10 + 10, and make both numbers one bigger. Is the total the same?
  examples:
    fires: {"8 + 4 = ? + 5": "9", "27 + 15 = 30 + ?": "18"}
    near: {"8 + 4 = ? + 5": "12"}
