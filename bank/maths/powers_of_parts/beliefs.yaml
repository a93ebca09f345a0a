- id: power-of-each-part
  subject: mathematics
  grades: 6-8
  title: The whole and the part are raised separately
  belief: the whole and the part of a number are each raised by themselves, so that 1.5² is 1.25
  sound: The whole number is multiplied by itself. 1.5 × 1.5 is 2.25.
  reteach: Draw a square of side 1.5, cut at 1, and find all four pieces.
  standards: [6.EE.A.1]
  says: I square the whole number, and then I square the bit after it.
  hints:
    - Can you write the power as a multiplication?
    - Roughly how big should the answer be?
    - Is 11 × 11 just 10 × 10 added to 1 × 1?
  examples:
    fires: {"2.3²": "4.9", "(1 1/2)²": "1 1/4"}
    near: {"2.3²": "4.6"}
- id: power-leaves-the-zeros
  subject: mathematics
  grades: 6-8
  title: The zeros stay as they were
  belief: a power or a root changes the figures and leaves the zeros as they were, so that 30² is 90
  sound: The zeros show the size, and that changes too. 30 × 30 is 900, and 0.03 × 0.03 is 0.0009.
  reteach: Write 30 × 30 as 3 × 3 × 10 × 10.
  standards: [6.EE.A.1, 5.NBT.A.2]
  says: I work it out on the 3, and put the zero back.
  hints:
    - Can you write it as a multiplication?
    - What happens to the tens, or the tenths?
    - Is 10 × 10 still 10?
  examples:
    fires: {"40²": "160", "√0.09": "0.03"}
    near: {"40²": "80"}
- id: every-power-is-positive
  subject: mathematics
  grades: 6-8
  title: Every power is positive
  belief: a power of a negative number is always positive, so that (−2)³ is 8
  sound: Negatives make a positive in pairs. An odd power leaves one over, so (−2)³ is −8.
  reteach: Multiply by −2 again and again, and record the sign each time.
  standards: [7.NS.A.2a]
  says: Powers get rid of the minus.
  phrasings:
    - They think the cube of a negative number is positive
  hints:
    - How many negative numbers are being multiplied?
    - What is the sign after each multiplication?
    - What is (−10) × (−10)? What is that times −10?
  examples:
    fires: {"(−3)³": "27", "(−2)^5": "32"}
    near: {"(−3)³": "−9"}
- id: power-of-the-bottom-only
  subject: mathematics
  grades: 6-8
  title: Only the bottom is raised
  belief: a power of a fraction acts on the bottom alone, so that (2/3)² is 2/9
  sound: The whole fraction is multiplied by itself, tops and bottoms alike. (2/3)² is 4/9.
  reteach: Shade 2/3 of 2/3 of a square, and count the shaded pieces.
  standards: [6.EE.A.1]
  says: The pieces get smaller, so I square the bottom.
  phrasings:
    - Squaring a fraction, they square only the denominator
  hints:
    - Can you write it as a fraction times a fraction?
    - What happens to the tops when you multiply fractions?
    - 2/2 is 1. Is its square 2/4?
  examples:
    fires: {"(3/5)²": "3/25", "(2/3)³": "2/27"}
    near: {"(3/5)²": "9/5"}
- id: root-of-one-part
  subject: mathematics
  grades: 6-8
  title: Only one part of a fraction is rooted
  belief: the root of a fraction is the root of its top alone or its bottom alone, so that √(4/9) is 2/9
  sound: The answer times itself must give the fraction, so both parts are rooted. √(4/9) is 2/3.
  reteach: Square the answer and compare it with the fraction.
  standards: [8.EE.A.2]
  says: I found the root of one number and kept the other.
  hints:
    - What is under the root sign?
    - What is your answer times itself?
    - 100/100 is 1. Is its square root 10/100?
  examples:
    fires: {"√(9/16)": "3/16", "√(25/49)": "25/7"}
    near: {"√(9/16)": "9/32"}
- id: root-ignores-the-point
  subject: mathematics
  grades: 6-8
  title: A root takes no notice of the point
  belief: the root of a decimal is the root of its digits, so that √0.25 is 5
  sound: The answer times itself must give the decimal. 0.5 × 0.5 is 0.25.
  reteach: Write the decimal as a fraction, and root its top and its bottom.
  standards: [8.EE.A.2]
  says: I know the root of 25, so that's the answer.
  hints:
    - Is the number under the root more or less than 1?
    - What is your answer times itself?
    - Is 1 × 1 equal to 0.01?
  examples:
    fires: {"√0.49": "7", "√1.44": "12"}
    near: {"√0.49": "0.07"}
