- id: percent-sign-is-only-a-label
  subject: mathematics
  grades: 6-8
  title: The percent sign is only a label
  belief: you can add or remove a percent sign without changing the number
  sound: The sign means hundredths, so the number in front of it is 100 times the decimal.
  reteach: Shade 0.5 of a hundred square, and then 0.5% of it, which is half of one small square.
  standards: [6.RP.A.3c]
  says: I just put the percent sign on, or take it off.
  phrasings:
    - They turn a decimal into a percentage by sticking a percent sign on it
    - They drop the % symbol and use the number as it is
    - They forget to multiply or divide by a hundred between decimals and percents
  hints:
    - What does per cent mean?
    - What percentage is one whole?
    - Try your way on the number 1. Is a whole cake 1% of the cake?
  examples:
    fires: {"0.35 as a percentage": "0.35%", "8% as a decimal": "8"}
    near: {"0.35 as a percentage": "3.5%"}
- id: percent-is-out-of-ten
  subject: mathematics
  grades: 6-8
  title: Per cent is out of ten
  belief: you multiply or divide by 10 to change to or from a percentage
  sound: Per cent means out of 100, so the factor is 100 and the digits move two places.
  reteach: Shade 0.3 of a hundred square, and count the small squares.
  standards: [6.RP.A.3c]
  says: I move the digits one place to change a percentage.
  phrasings:
    - To change a decimal to a percent they multiply by ten
    - They move the point only one place between percentages and decimals
    - They divide a percentage by ten, not a hundred, to make a decimal
  hints:
    - Per cent means out of how many?
    - How many small squares of a hundred square would be shaded?
    - Try your way on the number 1. Do you get the percentage for a whole?
  examples:
    fires: {"0.35 as a percentage": "3.5%", "45% as a decimal": "4.5"}
    near: {"0.35 as a percentage": "350%"}
- id: percent-moves-three-places
  subject: mathematics
  grades: 6-8
  title: A percentage moves three places
  belief: you move the digits three places to change to or from a percentage
  sound: One hundred has three digits, but it is only two tens multiplied together, so the digits move two places.
  reteach: Multiply 0.25 by 10 and by 10 again on a place value chart, then check on a hundred square.
  standards: [6.RP.A.3c]
  says: A hundred has three digits, so I move three places.
  phrasings:
    - They use a thousand, not a hundred, to convert between decimals and percentages
  hints:
    - Per cent means out of how many?
    - How many places do the digits move when you multiply by 100?
    - Try your way on the number 1. Do you get the percentage for a whole?
  examples:
    fires: {"0.35 as a percentage": "350%", "45% as a decimal": "0.045"}
    near: {"0.35 as a percentage": "3.5%"}
- id: percent-is-the-digits-after-the-point
  subject: mathematics
  grades: 6-8
  title: The percentage is the digits after the point
  belief: a percentage is whatever digits come after the decimal point
  sound: A percentage counts hundredths, so the digits can be copied only when the decimal has exactly two places.
  reteach: Shade 0.4 and 0.04 of two hundred squares, and name each as a percentage.
  standards: [6.RP.A.3c, 4.NF.C.6]
  says: The number after the point is the percentage.
  phrasings:
    - They copy the digits after the decimal point as the percentage
  hints:
    - Which place after the point counts hundredths?
    - What would the decimal look like with two places?
    - Try your way on 0.1 and on 0.10. They are equal, so do you get the same percentage?
  examples:
    fires: {"0.7 as a percentage": "7%", "4% as a decimal": "0.4"}
    near: {"0.7 as a percentage": "0.7%"}
- id: top-is-the-percentage
  subject: mathematics
  grades: 6-8
  title: The top is the percentage
  belief: the top of a fraction is its percentage
  sound: The numerator is the percentage only when the denominator is 100. Scale the fraction to hundredths first.
  reteach: Compare a score of 9 out of 10 with a score of 9 out of 100.
  standards: [6.RP.A.3c]
  says: I put a percent sign on the top number.
  phrasings:
    - They give the numerator as the percentage, whatever the denominator
    - A test score is read as a percent although it isn't out of a hundred
    - To convert a fraction to a percent they copy the top number
  hints:
    - Is the fraction out of 100?
    - What would the top be if the bottom were 100?
    - Try your way on 1/2. Is half a cake 1% of it?
  examples:
    fires: {"7/20 as a percentage": "7%", "3/5 as a percentage": "3%"}
    near: {"7/20 as a percentage": "20%"}
- id: bottom-is-the-percentage
  subject: mathematics
  grades: 6-8
  title: The bottom is the percentage
  belief: the percentage is the number on the bottom of the fraction
  sound: A percentage is the numerator of a fraction over 100. That 10% is 1/10 is a coincidence, because 10 × 10 is 100.
  reteach: Shade 1/5 and 5% of two hundred squares, and count each.
  standards: [6.RP.A.3c]
  says: Ten per cent is a tenth, so the percentage is always the bottom number.
  phrasings:
    - They give the denominator as the percentage
    - They think a fifth is five percent
    - To convert a fraction to a percent they copy the bottom number
  hints:
    - What does per cent mean?
    - How many small squares of a hundred square would be shaded?
    - Try your way on 1/2. Is half a cake 2% of it?
  examples:
    fires: {"1/5 as a percentage": "5%", "8% as a fraction": "1/8"}
    near: {"1/5 as a percentage": "15%"}
- id: percentage-joins-top-and-bottom
  subject: mathematics
  grades: 6-8
  title: The percentage is the top and then the bottom
  belief: you make a percentage by writing the top and the bottom side by side
  sound: A percentage says how many hundredths the fraction is worth, which need not share any of its digits.
  reteach: Shade 3/4 and 34% of two hundred squares, and count each.
  standards: [6.RP.A.3c]
  says: I write the top, then the bottom, then a percent sign.
  phrasings:
    - They convert a fraction to a percent by putting the numerator and denominator together as digits
    - Three fifths becomes thirty-five percent
    - The two numbers of the fraction are run together to make the percentage
  hints:
    - Is the fraction more or less than a half, and what about your percentage?
    - What would the top be if the bottom were 100?
    - Try your way on 1/2. Do two lots of your answer make 100%?
  examples:
    fires: {"3/5 as a percentage": "35%", "1/4 as a percentage": "14%"}
    near: {"3/5 as a percentage": "3%"}
- id: percent-moves-the-wrong-way
  subject: mathematics
  grades: 6-8
  title: The digits move the wrong way
  belief: you divide by 100 to make a percentage, and multiply by 100 to go back
  sound: A percentage counts hundredths, so its number is 100 times the decimal. 0.4 is 40%.
  reteach: Start from a fact that is known, such as 0.5 being 50%.
  standards: [6.RP.A.3c]
  says: Per cent is out of 100, so I divide by 100.
  phrasings:
    - They divide by a hundred instead of multiplying to turn a decimal into a percent
  hints:
    - Is the amount more or less than one whole?
    - Should the percentage's number be larger or smaller than the decimal?
    - Is one whole 100%, or 0.01%?
  examples:
    fires: {"Write 0.6 as a percentage": "0.006%", "Write 7% as a decimal": "700"}
    near: {"Write 0.6 as a percentage": "6%"}
