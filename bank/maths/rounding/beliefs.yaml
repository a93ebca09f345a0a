- id: rounding-always-goes-down
  subject: mathematics
  grades: 3-5
  title: Rounding just cuts the number off
  belief: you round by cutting off the extra digits, whatever they are
  sound: Rounding chooses the nearer round number, which may be the one above.
  reteach: Mark the number between its two round neighbours on a line, and compare the gaps.
  standards: [3.NBT.A.1, 4.NBT.A.3, 5.NBT.A.4]
  says: I keep the digits that I need and get rid of the rest.
  phrasings:
    - They truncate instead of rounding
    - They just chop off the digits and never round up
    - They round down even when the next digit is large
  hints:
    - Which two round numbers is yours between?
    - Which of them is nearer?
    - Put 19 on a number line. Is it nearer to 10 or to 20?
  examples:
    fires: {"Round 478 to the nearest 10": "470", "Round 3.867 to 2 decimal places": "3.86"}
    near: {"Round 478 to the nearest 10": "500"}
- id: rounding-always-goes-up
  subject: mathematics
  grades: 3-5
  title: Rounding always goes up
  belief: rounding means going up to the next round number
  sound: Rounding chooses the nearer round number, which may be the one below.
  reteach: Mark the halfway point between two round numbers, and sort several numbers to either side of it.
  standards: [3.NBT.A.1, 4.NBT.A.3, 5.NBT.A.4]
  says: Rounding means rounding up.
  phrasings:
    - They always round up
    - They round up even when the next digit is small
    - They never round down
  hints:
    - Which two round numbers is yours between?
    - Is it before or after halfway?
    - Put 11 on a number line. Is it nearer to 10 or to 20?
  examples:
    fires: {"Round 432 to the nearest 10": "440", "Round 3.812 to 1 decimal place": "3.9"}
    near: {"Round 432 to the nearest 10": "420"}
- id: five-rounds-down
  subject: mathematics
  grades: 3-5
  title: A five rounds down
  belief: you round up only when the next digit is more than five
  sound: A 5 means halfway or beyond. Exactly halfway is rounded up by agreement, and anything beyond is nearer the top.
  reteach: Sort the digits into 0 to 4 and 5 to 9, and show that 151 is already nearer to 200 than to 100.
  standards: [3.NBT.A.1, 4.NBT.A.3, 5.NBT.A.4]
  says: Five isn't more than half, so it stays.
  phrasings:
    - They round down when the deciding digit is a five
    - A number that is exactly halfway gets rounded down
    - They don't know that five rounds up
  hints:
    - Which digit decides whether to go up?
    - Which digits send a number up?
    - Put 159 on a number line. Is it nearer to 100 or to 200?
  examples:
    fires: {"Round 365 to the nearest 10": "360", "Round 2.453 to 1 decimal place": "2.4"}
    near: {"Round 367 to the nearest 10": "360"}
- id: rounding-down-lowers-the-digit
  subject: mathematics
  grades: 3-5
  title: Rounding down lowers the digit
  belief: rounding down makes the digit that you keep one smaller
  sound: Rounding down goes to the round number just below, so the digit that is kept stays as it is.
  reteach: Have students name both round neighbours first, and allow only those two as answers.
  standards: [3.NBT.A.1, 4.NBT.A.3]
  says: Up means add one, so down means take one off.
  phrasings:
    - They subtract one from the digit when rounding down
  hints:
    - Which two round numbers is yours between?
    - Is your answer one of those two?
    - Try your way on 21, to the nearest ten. Is there a ten closer than the one you got?
  examples:
    fires: {"Round 43 to the nearest 10": "30", "Round 5.62 to 1 decimal place": "5.5"}
    near: {"Round 43 to the nearest 10": "50"}
- id: later-digits-are-kept
  subject: mathematics
  grades: 3-5
  title: The later digits stay on
  belief: rounding changes one digit and leaves the digits after it alone
  sound: A number rounded to hundreds is a whole number of hundreds, with nothing left in any lower place.
  reteach: Count in hundreds, and ask whether the answer is a number that gets said.
  standards: [3.NBT.A.1, 4.NBT.A.3]
  says: I changed the digit that I was rounding, and copied the rest.
  phrasings:
    - They round the digit but leave the rest of the number unchanged
    - They forget to replace the following digits with zeros when rounding
    - The digits to the right survive their rounding
  hints:
    - If you counted in steps of that size, would you land on your answer?
    - What should happen to all the digits after the rounding place?
    - Count in hundreds from zero. What do all those numbers end in?
  examples:
    fires: {"Round 4372 to the nearest 100": "4472", "Round 6218 to the nearest 1000": "6018"}
    near: {"Round 4372 to the nearest 100": "4300"}
- id: rounds-to-a-bigger-place
  subject: mathematics
  grades: 3-5
  title: Rounding goes one place too far
  belief: the place that is named is one of those that are rounded away
  sound: The named place is the last one kept. The digit to its right decides, and is then rounded away.
  reteach: Underline the named place, and draw a line after it before looking at any other digit.
  standards: [4.NBT.A.3, 5.NBT.A.4]
  says: It said hundreds, so I looked at the hundreds digit and rounded that away.
  phrasings:
    - They round to a coarser place than was asked for
  hints:
    - Which place were you asked to round to?
    - Is that place kept, or rounded away?
    - Try your way on 121, to the nearest ten. Is there a ten closer than the one you got?
  examples:
    fires: {"Round 4372 to the nearest 100": "4000", "Round 7.2816 to 3 decimal places": "7.28"}
    near: {"Round 4372 to the nearest 100": "4370"}
- id: rounds-to-a-smaller-place
  subject: mathematics
  grades: 3-5
  title: Rounding stops one place too soon
  belief: a digit after the named place is the one that you round and keep
  sound: The digit after the named place only decides the direction. It is not kept in the answer.
  reteach: Write the two possible answers first, then use the next digit to choose between them.
  standards: [4.NBT.A.3, 5.NBT.A.4]
  says: I went to the next digit along and rounded that one.
  phrasings:
    - They keep one digit too many when they round
  hints:
    - Which place were you asked to round to?
    - Did you keep anything after that place?
    - Try your way on 121, to the nearest hundred. Do you say your answer when you count in hundreds?
  examples:
    fires: {"Round 4372 to the nearest 100": "4370", "Round 7.2816 to 1 decimal place": "7.28"}
    near: {"Round 4372 to the nearest 100": "4000"}
- id: rounded-nine-does-not-carry
  subject: mathematics
  grades: 3-5
  title: A nine rounds up without carrying
  belief: when a nine rounds up, the digit to its left stays the same
  sound: Nine and one more make ten of that place, which is one more in the place to its left.
  reteach: Count on in tens through 380, 390 and 400, and in tenths through 2.8, 2.9 and 3.0.
  standards: [4.NBT.A.3, 5.NBT.A.4]
  says: The 9 goes up to 10, and I only change that place.
  hints:
    - Did a nine have to go up?
    - What happens when one place reaches ten?
    - Count in tens from 170. What comes after 190?
  examples:
    fires: {"Round 397 to the nearest 10": "300", "Round 2.96 to 1 decimal place": "2.10"}
    near: {"Round 397 to the nearest 10": "390"}
