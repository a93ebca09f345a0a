- id: longer-decimal-is-larger
  subject: mathematics
  grades: 3-5
  title: A longer decimal is larger
  belief: the decimal with more digits is the larger number
  sound: A digit's place sets its value, so compare tenths before hundredths. 0.7 is 70 hundredths, which is more than the 25 hundredths in 0.25.
  reteach: Shade 0.7 and 0.25 on two hundred squares, name both in hundredths, and mark them on one number line.
  standards: [4.NF.C.7, 5.NBT.A.3b]
  says: It has more digits after the point, so it's bigger.
  phrasings:
    - They think the more decimal places a number has, the greater it is
  hints:
    - What is the first digit after each point worth?
    - Can you write the numbers with the same number of places?
    - Think of 0.5 of a dollar and 0.10 of a dollar. Which buys more?
  examples:
    fires: {"Compare 0.7 and 0.25": "<", "Which is larger: 3.128 or 3.4": "3.128"}
    near: {"Compare 0.75 and 0.4": "<"}
- id: shorter-decimal-is-larger
  subject: mathematics
  grades: 3-5
  title: The shorter decimal is larger
  belief: the decimal with fewer digits is the larger number, because tenths are bigger than hundredths
  sound: A tenth is bigger than a hundredth, but how many there are matters too. 0.75 is seven tenths and more, so it beats 0.4.
  reteach: Shade 0.4 and 0.75 on hundred squares, and count the full columns in each.
  standards: [4.NF.C.7, 5.NBT.A.3b]
  says: Tenths are bigger than hundredths, so the short one is bigger.
  phrasings:
    - They think shorter decimals are bigger
    - Fewer decimal places means a larger number to them
    - They say that any number with thousandths is smaller than one with only tenths
    - They believe that the longer a decimal is, the smaller it is
  hints:
    - How many tenths does each number have?
    - Does an extra digit on the end take anything away?
    - Think of 0.1 of a dollar and 0.99 of a dollar. Which buys more?
  examples:
    fires: {"Compare 0.75 and 0.4": "<", "Which is larger: 2.3 or 2.61": "2.3"}
    near: {"Compare 0.7 and 0.25": "<"}
- id: decimal-zeros-do-nothing
  subject: mathematics
  grades: 3-5
  title: Zeros after the point do nothing
  belief: any zero after the decimal point can be left out, so that 0.05 is 0.5
  sound: A zero at the end changes nothing, but one before another digit holds a place and makes that digit worth a tenth as much.
  reteach: Build 0.5, 0.50 and 0.05 with place-value blocks, and ask which is the odd one out.
  standards: [4.NF.C.6, 5.NBT.A.1, 5.NBT.A.3b]
  says: Zeros are nothing, so I skip them.
  phrasings:
    - They ignore a zero straight after the decimal point
    - They don't see that a zero holds a place in a decimal
    - Five hundredths and five tenths look the same to them
  hints:
    - Is there a zero between the point and another digit?
    - What is the digit after that zero worth?
    - Think of $0.01 and $0.10. Are they the same amount?
  examples:
    fires: {"Compare 0.05 and 0.5": "=", "Which is larger: 0.08 or 0.3": "0.08"}
    near: {"Compare 0.7 and 0.25": "<"}
- id: compare-without-the-point
  subject: mathematics
  grades: 3-5
  title: Decimals are read without their points
  belief: you compare decimals by reading all their digits as one whole number
  sound: The point fixes what each digit is worth. The whole parts are compared first.
  reteach: Place each number between two whole numbers on a line before looking at its decimal part.
  standards: [4.NF.C.7, 5.NBT.A.3b]
  says: I covered the points, and 175 is more than 32.
  phrasings:
    - They ignore the decimal point when ordering decimals
  hints:
    - How many wholes does each number have?
    - What does the point tell you about the digits?
    - Think of $9 and $1.00. Which buys more?
  examples:
    fires: {"Compare 3.2 and 1.75": "<", "Which is larger: 6 or 2.4": "2.4"}
    near: {"Compare 0.75 and 0.4": "<"}
- id: decimal-digits-are-denominators
  subject: mathematics
  grades: 3-5
  title: Decimal digits are read as denominators
  belief: bigger digits after the point mean a smaller number, as with the bottom of a fraction
  sound: The digits count pieces, and their places give the size of the pieces. 0.4 is four tenths, not a quarter.
  reteach: Write 0.3 and 0.4 as tenths, and shade them beside 1/3 and 1/4.
  standards: [4.NF.C.6, 4.NF.C.7]
  says: 0.3 is like a third and 0.4 is like a quarter, so 0.3 is bigger.
  hints:
    - Does a digit after the point count the pieces, or say how big they are?
    - Can you write each number as tenths or hundredths?
    - Think of 0.1 of a dollar and 0.9 of a dollar. How many dimes is each?
  examples:
    fires: {"Compare 0.3 and 0.4": ">", "Which is larger: 5.62 or 5.27": "5.27"}
    near: {"Compare 0.7 and 0.25": "="}
- id: only-two-places-count
  subject: mathematics
  grades: 3-5
  title: Only two decimal places count
  belief: decimals are like money, so digits after the hundredths make no difference
  sound: Places go on after hundredths. If the earlier digits match, the thousandths decide.
  reteach: Zoom in between two neighbouring hundredths on a number line, and mark the thousandths.
  standards: [5.NBT.A.3b]
  says: They're the same in dollars and cents, so they're equal.
  phrasings:
    - They compare decimals by the first two decimal places only
  hints:
    - Did you look at every digit?
    - What comes after the hundredths place?
    - A millimetre is 0.001 of a metre. Is it longer than nothing at all?
  examples:
    fires: {"Compare 4.457 and 4.45": "=", "Compare 0.231 and 0.238": "="}
    near: {"Compare 4.457 and 4.45": "<"}
- id: decimals-are-below-zero
  subject: mathematics
  grades: 3-5
  title: Decimals are less than zero
  belief: a decimal that starts with zero point is less than zero
  sound: A positive decimal such as 0.6 is part of one whole, so it lies between zero and one.
  reteach: Pour from empty to full, marking tenths, and place each amount on a line that also shows −1.
  standards: [4.NF.C.6, 4.NF.C.7]
  says: Zero is a whole number, and decimals are smaller than whole numbers.
  phrasings:
    - They think decimals are less than zero
    - They put decimals to the left of zero on the number line
    - They treat nought point something as a negative number
  hints:
    - Which two whole numbers is each decimal between?
    - Is part of something more or less than none of it?
    - Think of 0.5 of a pizza, and no pizza. Which is more to eat?
  examples:
    fires: {"Compare 0.6 and 0": "<", "Which is larger: 0 or 0.22": "0"}
    near: {"Compare 0.6 and 0": "="}
