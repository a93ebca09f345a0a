- id: root-divides-by-its-order
  subject: mathematics
  grades: 6-8
  title: A root divides
  belief: you find a square root by dividing by 2 or by 4, and a cube root by dividing by 3
  sound: A root undoes multiplying a number by itself. Dividing undoes adding equal amounts.
  reteach: Arrange 36 tiles in a square, and compare its side with half of 36.
  standards: [8.EE.A.2]
  says: For a square root I halve it or share it among four sides, and for a cube root I divide by three.
  phrasings:
    - They halve a number to find its square root
    - They think a cube root means divide by three
    - They confuse square rooting with dividing by two
  hints:
    - What does a root undo?
    - If you square or cube your answer, do you get back to the number under the sign?
    - Try your way on √100. Does your answer times itself make 100?
  examples:
    fires: {"√36": "18", "∛27": "9"}
    near: {"√36": "72"}
- id: root-is-the-power
  subject: mathematics
  grades: 6-8
  title: A root is taken for a power
  belief: a root sign tells you to square or cube the number
  sound: The number under the sign is already the square or the cube. The root is the number that made it.
  reteach: Show a square of 9 tiles, and label its area and its side.
  standards: [8.EE.A.2]
  says: It's got square in its name, so I times it by itself.
  phrasings:
    - They square a number when asked for its square root
    - They confuse squares and square roots
    - They cube instead of taking the cube root
  hints:
    - Is the number under the sign where the multiplying starts, or where it ends?
    - If you square or cube your answer, do you get back to the number under the sign?
    - Make a square from 100 tiles. Can its side be more than 100 tiles long?
  examples:
    fires: {"√9": "81", "∛8": "512"}
    near: {"√9": "18"}
- id: root-multiplies-by-its-order
  subject: mathematics
  grades: 6-8
  title: A root doubles or trebles
  belief: a square root doubles a number, and a cube root multiplies it by 3
  sound: A square root is the number that, multiplied by itself, gives the number under the sign. A cube root does so with three copies.
  reteach: Arrange 25 tiles in a square, and count one side.
  standards: [8.EE.A.2]
  says: Square means two and cube means three, so I times by that.
  phrasings:
    - They double a number to find its square root
    - They think the root sign means times two
    - They treble a number for its cube root
  hints:
    - What does a root undo?
    - If you square or cube your answer, do you get back to the number under the sign?
    - Make a square from 100 tiles. Are there 200 along one side?
  examples:
    fires: {"√36": "72", "∛27": "81"}
    near: {"√36": "18"}
- id: every-root-is-a-square-root
  subject: mathematics
  grades: 6-8
  title: Every root is a square root
  belief: a cube root is the same as a square root
  sound: The small 3 asks for three equal factors, where a square root asks for two.
  reteach: Arrange 64 cubes as a flat square and then as a cube, and count an edge of each.
  standards: [8.EE.A.2]
  says: It's a root, so I find what times itself makes it.
  phrasings:
    - They confuse cube roots with square roots
  hints:
    - Is there a small number on the root sign?
    - How many equal numbers must multiply to make the number under the sign?
    - Work out 10 × 10 and 10 × 10 × 10. Which of them has a cube root of 10?
  examples:
    fires: {"∛64": "8", "∛729": "27"}
    near: {"∛64": "192"}
- id: root-of-each-term
  subject: mathematics
  grades: 6-8
  title: The root of a sum is the sum of the roots
  belief: you can take the root of each part of a sum separately
  sound: The sign groups everything under it, so add or subtract first. Roots split over products, but not over sums.
  reteach: Rebuild squares of 9 and 16 tiles as one square, and compare its side with 3 + 4.
  standards: [8.EE.A.2, 8.G.B.7]
  says: I root each number, and then add or take away.
  phrasings:
    - They think the square root of a sum is the sum of the square roots
    - They split a radical over addition
    - They square root a squared plus b squared to get a plus b
  hints:
    - What does everything under the sign come to?
    - If you square your answer, do you get that total?
    - Try your way on √(1 + 1). Does your answer times itself make 2?
  examples:
    fires: {"√(9 + 16)": "7", "√(169 - 25)": "8"}
    near: {"√(9 + 16)": "12.5"}
- id: square-factor-comes-out-whole
  subject: mathematics
  grades: 9-12
  title: A square factor comes out unchanged
  belief: a square factor can move outside a root sign without being rooted
  sound: The root of a product is the product of the roots, so the square factor comes out as its square root.
  reteach: Square both 4√3 and 2√3, and see which gives 12.
  standards: [HSN-RN.A.2]
  says: I find the square number that goes into it, and put that in front.
  phrasings:
    - Simplifying a surd, they take the square factor outside without rooting it
  hints:
    - What happens to a number when it leaves the root sign?
    - If you square your answer, do you get back to the number under the sign?
    - Try your way on √(100 × 3). Is your answer between √100 and √400?
  examples:
    fires: {"√12": "4√3", "√50": "25√2"}
    near: {"√12": "6"}
- id: root-sign-changes-nothing
  subject: mathematics
  grades: 6-8
  title: The root sign is passed over
  belief: the work is done once you have the number under the root sign
  sound: The root sign is an operation of its own. It asks which number, multiplied by itself, makes what is under it.
  reteach: Work out 3², then √(3²), and draw the square whose area and side they are.
  standards: [8.EE.A.2]
  says: I work out what is under the sign, and that is my answer.
  hints:
    - Have you used every sign in the question?
    - What does the root sign ask you to find?
    - If you undo the root on your answer, do you get what was under the sign?
  examples:
    fires: {"√(7^2)": "49", "√(20 + 16)": "36"}
    near: {"√(20 + 16)": "18"}
