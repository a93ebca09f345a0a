- id: places-of-one-factor-only
  subject: mathematics
  grades: 6-8
  title: The point is copied from one number
  belief: a product has as many decimal places as one of its numbers, as in adding
  sound: Both numbers scale the product. Tenths of tenths are hundredths, so the places of both are counted.
  reteach: Shade 0.3 of 0.2 on a hundred square, and name the size of the small squares.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I line the points up and bring the point straight down.
  phrasings:
    - They line up the points and bring the point straight down when multiplying decimals
    - They think tenths times tenths gives tenths
    - They don't count the decimal places of both factors in a product
  hints:
    - About how big should your answer be?
    - Did you count the decimal places of both numbers?
    - Try your way on 0.5 × 0.5. Is half of a half more or less than a half?
  examples:
    fires: {"0.3 × 0.2": "0.6", "0.4 × 0.13": "5.2"}
    near: {"0.3 × 0.2": "6"}
- id: end-zero-dropped-before-the-point
  subject: mathematics
  grades: 6-8
  title: An end zero is dropped too soon
  belief: a zero at the end of the product does not count when you place the point
  sound: That zero is one of the product's digits. It can be dropped only after the point is in place.
  reteach: Write 0.5 × 0.4 as 20 hundredths, and then as a decimal.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: Zeros on the end don't matter, so I crossed it off and then counted the places.
  hints:
    - Did your whole-number product end in a zero?
    - Did you place the point before or after dropping it?
    - Try your way on 0.5 × 2. Is that what two halves make?
  examples:
    fires: {"0.5 × 0.4": "0.02", "2.5 × 6": "1.5"}
    near: {"0.5 × 0.4": "2"}
- id: product-loses-its-point
  subject: mathematics
  grades: 6-8
  title: The point is never put back
  belief: you multiply decimals by taking out the points and multiplying the digits
  sound: Taking out a point makes a number ten or more times as large, so the product has to be scaled back.
  reteach: Record each scaling beside the working, and undo them all at the end.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I took the points out and timesed the numbers.
  phrasings:
    - They multiply decimals as whole numbers and forget to put the point back
    - The decimal point is missing from their products
    - They ignore the decimal point when multiplying
  hints:
    - About how big should your answer be?
    - What did taking out a point do to that number?
    - Try your way on 0.5 × 2. Is that what two halves make?
  examples:
    fires: {"0.3 × 0.7": "21", "1.2 × 4": "48"}
    near: {"0.3 × 0.7": "2.1"}
- id: multiply-each-side-of-the-point
  subject: mathematics
  grades: 6-8
  title: Each side of the point is multiplied alone
  belief: you multiply the digits before the point and the digits after it as separate whole numbers
  sound: A decimal is one number. Every part multiplies every part, and ten tenths become one whole.
  reteach: Draw an area model with wholes and tenths along the sides, and total all its pieces.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I times the bit before the point, and then the bit after it.
  phrasings:
    - They multiply the whole part and the decimal part separately
    - In a decimal product nothing carries across the point
    - Each side of the point gets its own multiplication
  hints:
    - What are the digits after the point worth?
    - What happens when you have ten tenths or more?
    - Try your way on 1.5 × 2. Is it the same as one and a half, doubled?
  examples:
    fires: {"2.3 × 4": "8.12", "2.5 × 3.5": "6.25"}
    near: {"2.3 × 4": "92"}
- id: front-zeros-are-copied
  subject: mathematics
  grades: 6-8
  title: The zeros at the front are copied
  belief: you keep the zeros at the front of the decimal and write the product after them
  sound: The product counts the same small pieces. When there are ten or more, it grows into the places to the left.
  reteach: Say 0.03 × 12 as twelve lots of three hundredths, and write 36 hundredths on a place-value chart.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: It starts with zero point zero, so the answer does too.
  hints:
    - What size of piece is your product counting?
    - Which place should its last digit be in?
    - Try your way on 0.01 × 10. Is that what ten pennies make, in dollars?
  examples:
    fires: {"0.06 × 14": "0.084", "0.07 × 3": "0.021"}
    near: {"0.06 × 14": "8.4"}
- id: zeros-are-not-decimal-places
  subject: mathematics
  grades: 6-8
  title: Zeros are not counted as places
  belief: a zero after the point does not count as a decimal place when you multiply
  sound: Every place after the point counts. 0.03 is three hundredths, so it has two.
  reteach: Write each decimal as a fraction over 10, 100 or 1000 before multiplying.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: There's only one real digit after the point, so that's one place.
  hints:
    - How many places come after each point?
    - Did you count the ones that hold a zero?
    - Try your way on 0.01 × 2. Is that what two pennies make, in dollars?
  examples:
    fires: {"0.06 × 14": "8.4", "0.02 × 0.4": "0.08"}
    near: {"0.06 × 14": "84"}
- id: point-counted-from-the-left
  subject: mathematics
  grades: 6-8
  title: The point is counted from the left
  belief: you count the decimal places from the left of the product
  sound: Decimal places are the digits after the point, so they are counted from the right-hand end.
  reteach: Estimate with whole numbers, and choose the position of the point that fits.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I counted that many digits along from the front and put the point there.
  hints:
    - About how big should your answer be?
    - Which end did you count from?
    - Try your way on 1.1 × 11. Should it be more or less than 11?
  examples:
    fires: {"5.8 × 4": "2.32", "3.6 × 1.2": "43.2"}
    near: {"5.8 × 4": "232"}
- id: part-products-keep-their-zero
  subject: mathematics
  grades: 6-8
  title: A zero is left between the parts
  belief: you multiply a small decimal by each digit, and join the results with the zero still between them
  sound: The parts are added by place value. The product has the same digits as the whole-number product, in the same order.
  reteach: Work out 2 × 13 and 0.02 × 13 together, and slide the digits 26 along a place-value chart as one block.
  standards: [5.NBT.B.7, 6.NS.B.3]
  says: I did the tens, then I did the ones with the zero in front, and wrote them next to each other.
  hints:
    - What would the product be with no decimal points at all?
    - Does your answer have those digits side by side?
    - Try your way on 0.01 × 11. Is that what eleven pennies make, in dollars?
  examples:
    fires: {"0.02 × 13": "0.206", "0.03 × 32": "9.06"}
    near: {"0.02 × 13": "2.6"}
- id: times-ten-adds-a-zero
  subject: mathematics
  grades: 6-8
  title: Multiplying by ten adds a zero
  belief: you multiply by 10, 100 or 1000 by writing zeros on the number
  sound: Multiplying by ten moves every digit one place to the left. A zero on the end of a decimal changes nothing.
  reteach: Slide digit cards along a place-value chart, for a whole number and then for a decimal.
  standards: [5.NBT.A.2]
  says: To times by ten, you just add a zero.
  phrasings:
    - To multiply a decimal by ten they put a zero on the end
    - They think multiplying by 10 just adds a zero
    - Times a hundred means add two noughts, even with decimals
  hints:
    - What should happen to the value of each digit?
    - Does a zero on the end of a decimal change its size?
    - Try your way on 0.5 × 10. Is that what ten halves make?
  examples:
    fires: {"3.4 × 10": "3.40", "2.75 × 100": "200.75"}
    near: {"3.4 × 10": "340"}
