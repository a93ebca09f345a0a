- id: rounds-in-a-chain
  subject: mathematics
  grades: 6-8
  title: Rounding one digit at a time
  belief: you round from the last digit, one place at a time, until you reach the place that you want
  sound: Round once, from the original number. Rounding in stages can push a number past halfway when it was not.
  reteach: Place 2.46 on a line from 2 to 3, and compare its position with the route through 2.5.
  standards: [4.NBT.A.3, 5.NBT.A.4]
  says: I start at the end, and each digit rounds the one before it.
  phrasings:
    - They round in stages from the right
    - They round twice, first to the tenth and then to the whole
    - Each digit rounds up its neighbour in turn
  hints:
    - How many times did you round?
    - Was the number that you started with before or after halfway?
    - Try your way on 0.49, to the nearest whole number. Is it nearer to 0 or to 1?
  examples:
    fires: {"Round 3.247 to 1 decimal place": "3.3", "Round 1448 to the nearest 100": "1500"}
    near: {"Round 3.247 to 1 decimal place": "3.25"}
- id: rounds-every-digit
  subject: mathematics
  grades: 6-8
  title: Several digits are rounded
  belief: rounding changes the earlier digits as well as the last one that you keep
  sound: Only the last digit kept goes up. An earlier digit changes only when a nine carries into it.
  reteach: Write the two neighbours of the number at that accuracy, and notice how many digits they share.
  standards: [4.NBT.A.3, 5.NBT.A.4]
  says: It rounds up, so the digits before it go up too.
  phrasings:
    - They change several digits when they round
  hints:
    - How many digits did you change?
    - Which two possible answers is your number between?
    - Try your way on 0.159, to two decimal places. Is your answer still very close to 0.159?
  examples:
    fires: {"Round 4.2671 to 2 decimal places": "4.37", "Round 2368 to the nearest 10": "3470"}
    near: {"Round 4.2671 to 2 decimal places": "4.26"}
- id: wrong-digit-decides
  subject: mathematics
  grades: 6-8
  title: The wrong digit decides
  belief: the last digit of the number, or the digit being rounded, tells you whether to round up
  sound: The digit just after the last place kept shows whether the number has reached halfway.
  reteach: Compare 0.19 and 0.91 on a line from 0 to 1, and ask which digit shows the nearer end.
  standards: [4.NBT.A.3, 5.NBT.A.4]
  says: I looked at the very last digit, or at the one I was keeping, to see if it's 5 or more.
  phrasings:
    - They look at the wrong digit to decide whether to round up
    - They use the final digit to decide how to round
    - They check the rounding digit itself instead of the next one
  hints:
    - Which digit did you look at to decide?
    - Which digit shows whether you have reached halfway?
    - Try your way on 0.19 and on 9.1, to the nearest whole number. Does a number line agree?
  examples:
    fires: {"Round 5.318 to 1 decimal place": "5.4", "Round 2.72 to 1 decimal place": "2.8"}
    near: {"Round 5.318 to 1 decimal place": "5.32"}
- id: rounds-as-far-as-possible
  subject: mathematics
  grades: 6-8
  title: Rounding always gives the roundest number
  belief: rounding means giving a whole number, or one digit followed by zeros, whatever place is named
  sound: A number can be rounded to any place. The question says how much detail to keep.
  reteach: Round one measurement to three different places, and say when each would be useful.
  standards: [4.NBT.A.3, 5.NBT.A.4]
  says: Rounding means making it a nice round number.
  phrasings:
    - They round to a whole number whatever accuracy is asked for
  hints:
    - How much detail does the question ask you to keep?
    - Can a rounded number still have several digits that are not zero?
    - Round $1.234 to the nearest cent, and then to the nearest dollar. Are they the same?
  examples:
    fires: {"Round 6.738 to 2 decimal places": "7", "Round 27481 to the nearest 100": "30000"}
    near: {"Round 6.738 to 2 decimal places": "6.7"}
- id: tenths-are-tens
  subject: mathematics
  grades: 6-8
  title: Tenths are taken for tens
  belief: tenths are the same as tens, and hundredths the same as hundreds
  sound: Tens and hundreds are left of the point. Tenths and hundredths are parts of one, and are to its right.
  reteach: Label a place-value chart outwards from the ones, and show a ten and a tenth of the same strip.
  standards: [5.NBT.A.3a, 5.NBT.A.4]
  says: Tenths and tens sound the same, so I used that column.
  phrasings:
    - They confuse tenths with tens
    - They round to the nearest hundred when asked for the nearest hundredth
    - They don't hear the "th" in the names of decimal places
  hints:
    - Is the place that you need bigger or smaller than one?
    - Which side of the point is it on?
    - Think of ten dollars, and a tenth of a dollar. Would they buy the same things?
  examples:
    fires: {"Round 247.36 to the nearest tenth": "250", "Round 581.274 to the nearest 100": "581.27"}
    near: {"Round 247.36 to the nearest tenth": "247"}
- id: decimal-places-count-every-digit
  subject: mathematics
  grades: 6-8
  title: Decimal places are counted from the first digit
  belief: you count decimal places from the first digit that is not zero
  sound: Decimal places are counted from the point, and zeros after it count too.
  reteach: Number the places after the point in several decimals, including some with large whole parts and some with zeros.
  standards: [5.NBT.A.4]
  says: It says two places, so I keep two digits.
  hints:
    - Where did you start counting?
    - How many digits come after the point in your answer?
    - Prices such as $12.50 have two decimal places. Which two digits are they?
  examples:
    fires: {"Round 14.638 to 2 decimal places": "15", "Round 0.04718 to 2 decimal places": "0.047"}
    near: {"Round 14.638 to 2 decimal places": "14.63"}
- id: rounding-moves-the-point
  subject: mathematics
  grades: 6-8
  title: Rounding moves the point
  belief: you get a number of decimal places by moving the point
  sound: Rounding keeps the number about the same size. The point stays where it is, and digits at the end are removed.
  reteach: Put the number and the answer on one number line, and ask whether they are close.
  standards: [5.NBT.A.4]
  says: It says two decimal places, so I moved the point.
  hints:
    - Is your answer about the same size as the number that you started with?
    - What happens to a number when its point moves?
    - A pencil costs $1.234. Could its rounded price be more than ten dollars?
  examples:
    fires: {"Round 3.4567 to 2 decimal places": "345.67", "Round 8.214 to 1 decimal place": "821.4"}
    near: {"Round 3.4567 to 2 decimal places": "3.45"}
