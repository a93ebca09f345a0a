- id: leading-zeros-are-significant
  subject: mathematics
  grades: 6-8
  title: Zeros at the front are counted
  belief: the zeros at the start of a decimal count as significant figures
  sound: Zeros at the front only show the size of the number. Counting starts at the first digit that is not zero.
  reteach: Write one length as 47 mm and as 0.047 m, and ask whether it became more exact.
  standards: [8.EE.A.3, HSN-Q.A.3]
  says: I count from the first digit, even if it's a zero.
  phrasings:
    - They count leading zeros as significant figures
    - They start counting sig figs at the zero before the point
    - The zeros at the front of a small decimal are significant to them
  hints:
    - Which digit did you count first?
    - What job do the zeros at the front do?
    - The same length is 5 cm and 0.05 m. Should one have more significant figures than the other?
  examples:
    fires: {"Round 0.04738 to 3 significant figures": "0.05", "Round 0.00629 to 3 significant figures": "0.006"}
    near: {"Round 0.04738 to 3 significant figures": "0.0473"}
- id: figures-are-decimal-places
  subject: mathematics
  grades: 6-8
  title: Significant figures are decimal places
  belief: significant figures are counted from the decimal point
  sound: Decimal places start at the point. Significant figures start at the first digit that is not zero, wherever it is.
  reteach: Round the same numbers to two decimal places and to two significant figures, in neighbouring columns.
  standards: [8.EE.A.3, HSN-Q.A.3]
  says: Two figures means two numbers after the point.
  phrasings:
    - They confuse significant figures with decimal places
    - They round to decimal places when asked for sig figs
    - They count significant digits after the point only
  hints:
    - Were you asked for decimal places or for significant figures?
    - Which digit of your number is worth the most?
    - Look at 12.5. Has it as many significant figures as decimal places?
  examples:
    fires: {"Round 27.483 to 2 significant figures": "27.48", "Round 0.0362 to 2 significant figures": "0.04"}
    near: {"Round 27.483 to 2 significant figures": "28"}
- id: rounding-drops-the-end-zeros
  subject: mathematics
  grades: 6-8
  title: No zeros hold the empty places
  belief: after rounding a large number, you write only the digits that you kept
  sound: Zeros have to fill the places up to the ones, or the digits that were kept lose their value.
  reteach: Round a price of several thousand dollars, and ask whether the shop would accept the answer.
  standards: [4.NBT.A.3, 8.EE.A.3]
  says: It asked for two figures, so I wrote just two.
  phrasings:
    - They leave off the place-holding zeros after rounding a big number
    - A number in the thousands shrinks to two digits when they round it
    - They lose the size of the number when rounding to significant figures
  hints:
    - Is your answer about the same size as the number that you started with?
    - What was the first digit worth before, and what is it worth now?
    - Try your way on $101, to one significant figure. Is that about the same amount of money?
  examples:
    fires: {"Round 4372 to 2 significant figures": "44", "Round 863 to the nearest 100": "9"}
    near: {"Round 4372 to 2 significant figures": "4300"}
- id: rounding-drops-the-front-zeros
  subject: mathematics
  grades: 6-8
  title: Zeros at the front are thrown out
  belief: zeros that are not significant can be left out of the answer
  sound: Zeros between the point and the first figure are not counted, but they have to stay to hold its place.
  reteach: Put the number and its rounded form on a place-value chart, and check that the figures stay in their columns.
  standards: [5.NBT.A.1, 8.EE.A.3]
  says: The zeros aren't significant, so I got rid of them.
  hints:
    - Is your answer about the same size as the number that you started with?
    - What was the first figure worth before, and what is it worth now?
    - Think of $0.05 and $0.50. Are they the same amount?
  examples:
    fires: {"Round 0.0462 to 1 significant figure": "0.5", "Round 0.00318 to 2 significant figures": "32"}
    near: {"Round 0.0462 to 1 significant figure": "0.04"}
- id: inner-zeros-are-not-significant
  subject: mathematics
  grades: 6-8
  title: Zeros in the middle are skipped
  belief: a zero never counts as a significant figure
  sound: Once counting has started, every digit counts. A zero between other figures says that there is none of that place.
  reteach: Compare 305 with 315, and ask whether the middle digit tells less in one than in the other.
  standards: [8.EE.A.3, HSN-Q.A.3]
  says: Zeros aren't significant, so I jump over them.
  phrasings:
    - They skip zeros between other digits when counting significant figures
  hints:
    - Did you skip any digits after you had started counting?
    - What does a zero between two other digits tell you?
    - Look at 101 and 111. Is one of them measured more exactly than the other?
  examples:
    fires: {"Round 3.0472 to 3 significant figures": "3.047", "Round 50682 to 2 significant figures": "50700"}
    near: {"Round 3.0472 to 3 significant figures": "3.04"}
- id: figures-count-the-digits-removed
  subject: mathematics
  grades: 6-8
  title: Figures are counted from the right
  belief: the number of significant figures says how many digits to round away
  sound: It says how many digits to keep, starting with the one that is worth the most.
  reteach: Round numbers of three, four and five digits to one significant figure, and count what is kept in each.
  standards: [8.EE.A.3, HSN-Q.A.3]
  says: Two significant figures means that the last two get rounded off.
  hints:
    - Does the question say how many figures to keep, or how many to lose?
    - Which end of the number matters most?
    - Try your way on 1111, to one significant figure. How many of its digits did you keep?
  examples:
    fires: {"Round 58236 to 2 significant figures": "58200", "Round 7.3841 to 1 significant figure": "7.384"}
    near: {"Round 58236 to 2 significant figures": "58"}
- id: whole-part-is-never-rounded
  subject: mathematics
  grades: 6-8
  title: Rounding stops at the point
  belief: significant figures can remove only the digits after the point
  sound: The last significant figure can be in the tens or hundreds. The later places before the point become zeros.
  reteach: Round a price such as $347.62 to four, three, two and one significant figures in turn.
  standards: [8.EE.A.3, HSN-Q.A.3]
  says: I can't get rid of the whole-number digits, so I just rounded off the decimals.
  hints:
    - How many significant figures does your answer show?
    - What can hold a place when its digit is rounded away?
    - A bag costs $21.10. How would you say roughly what it costs, with only one digit that is not zero?
  examples:
    fires: {"Round 347.62 to 1 significant figure": "348", "Round 5281.3 to 2 significant figures": "5281"}
    near: {"Round 347.62 to 1 significant figure": "3"}
