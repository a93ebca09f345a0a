title: Same change, top and bottom
sentence: My students think that adding the same number to the top and the bottom gives an equivalent fraction.
misconception: adding-keeps-fraction-equal
standard: 4.NF.A.1
picture: Three equal bars. The middle one shows a fraction, the upper one adds a number to its top and bottom, and the lower one multiplies both. A dashed line marks the first fraction on all three.
height: 226
controls:
  part:
    label: Starting fraction
    values: [1/10, 1/8, 1/6, 1/5, 1/4, 3/10, 1/3, 3/8, 2/5, 1/2, 3/5, 5/8, 2/3, 7/10, 3/4, 4/5, 5/6, 7/8]
    start: 1/3
    show: fraction
  add: {label: Add to both, range: [0, 8, 1], start: 0}
  times: {label: Multiply both by, range: [1, 5, 1], start: 1}
predict:
  ask: Add {add} to the top and the bottom of {part}. How big is the new fraction?
  at: {part: 1/3, add: 2}
  options:
    - {say: "Less than {part}", when: "shown('sum') < part"}
    - {say: "Equal to {part}", when: "shown('sum') == part"}
    - {say: "More than {part}", when: "shown('sum') > part"}
  do: Set the middle bar to {part}, then drag the upper bar until you have added {add}.
  why: Now try multiplying, on the lower bar. Which change keeps the shaded amount the same, and why?
challenges:
  - {ask: Show one half as eighths on the lower bar., goal: part == 1 / 2 and times == 4}
  - {ask: Start with 3/4. Make an equal fraction with 9 on the top., goal: part == 3 / 4 and times == 3}
  - {ask: Start with 1/4. Add to the top and the bottom until the fraction doubles., goal: part == 1 / 4 and add == 2}
probe:
  belief: shown('sum') == part
  invariants:
    - {exact: shown('first-top') / shown('first-bottom'), equals: part}
    - {exact: shown('added-top'), equals: shown('first-top') + add}
    - {exact: shown('added-bottom'), equals: shown('first-bottom') + add}
    - {exact: shown('scaled-bottom'), equals: shown('first-bottom') * times}
    - {exact: shown('product'), equals: part}
    - {exact: width('scaled') / width('scaled-whole'), equals: part}
    - {exact: width('added') / width('added-whole'), equals: shown('sum')}
    - {rises: width('added'), along: add}
matching:
  needs:
    - '^(?!.*(?:\d - \d+/|algebraic)).*(?:fraction|numerator|denominator|\btops?\b.*\bbottom|\d/\d|simplest form|lowest terms|cancell?ing|quarters|thirds)'
    - 'equivalen|equal|\bsame\b|simpl(?:if|est)|lowest terms|cancel|reduc|renam|\bboth\b|\beach\b|\btop and (?:the )?bottom\b|numerator and (?:the )?denominator|fraction wall|(?<!\+ )(?<![\d/])\d+/\d+ ?= ?\d+/\d|^(?!.*(?:[×÷+]|\d - |number line|improper))(?=.*\b(?:[2-9]|\d\d)/\d).*\d/\d.*\d/\d|names?\b|chang|value|worth|amount'
    - '^(?!.*(?:probabilit|\bchance|spinner))'
  numbers:
    - 'add\w* {add} to .*?\b(?:of|in) {part}'
    - '(?=\d+/){part}.*?\badd\w* {add}'
    - 'add\w* {add} to'
    - '(?=\d+/){part}'
  phrasings:
    - equivalent fractions
    - Students say 2/3 = 3/4 because they added 1 to the top and the bottom
    - Why do we multiply the numerator and denominator by the same number?
    - They think 1/2 and 2/3 are equal since both are one apart
    - Kids add instead of multiplying to make an equivalent fraction
    - Show that 1/2, 2/4 and 4/8 are the same amount
    - Whatever you do to the top you do to the bottom, so they add 2 to both
    - My class believes that 6/8 is bigger than 3/4 and not equal to it, because the numbers are bigger
    - fraction equivalence with bar models
    - renaming a fraction without changing its value
    - They think fractions with the same gap between numerator and denominator are the same size
    - simplifying fractions by subtracting the same number from the top and the bottom
    - Does adding the same number to the numerator and denominator change a fraction?
    - finding equal fractions by cutting the parts smaller
    - A pupil wrote 3/5 = 5/7
    - Jade says 5/10 is more than 1/2 as five and ten are bigger numbers
    - They think 3/9 of a chocolate bar is more to eat than 1/3 of it
    - Let them split every part of a fraction bar in two and see that the shading doesn't change
    - When they cancel 6/9 down to 2/3 they believe the fraction got smaller
    - Multiplying top and bottom by 3 makes a fraction three times as big, they say
    - Asked to fill in 2/5 = ?/8, he wrote 5 because he added 3
    - a fraction wall showing which fractions line up
    - Two quarters and one half are the same amount of pizza
    - reducing a fraction to lowest terms keeps its value
    - 4/5 and 7/8 are each one piece short, so they call them equal
    - More slices, but the same share of the cake
    - They scale up the numerator and denominator correctly and still think that the new fraction is worth more
    - why different-looking fractions can be the same number
    - Three sixths cannot equal a half, she says, because the numbers are different
    - simplifying fractions
    - He says 8/16 is eight times the size of 1/2
    - They believe that putting a fraction in simplest form leaves you with less
    - Reducing 10/15 to 2/3 shrinks it, says Omar, as reduce means make smaller
    - Four slices of an eight-slice pizza is more than two slices of a four-slice one, they insist
    - She put 4 on the top and 4 on the bottom of 1/3 and says that 5/7 is the same thing
    - They feel that a fraction is unchanged as long as both numbers go up by the same amount
    - 3/4 = ?/12 gets the answer 11
    - Fold the paper again and there are more parts but the same amount is coloured
    - many names for one fraction
    - Two thirds and four sixths can't be the same to them
    - Doubling the numerator and the denominator doubles the fraction, he says
    - Could they stack bars to find which fractions match three fifths?
    - 1/2 = 2/3 = 3/4 = 4/5, wrote one girl
    - 6/10 must be greater than 3/5 since both of its numbers are larger
    - Cancelling down feels to them like losing part of the cake
    - There was a row at snack time over whether three sixths of a bar is better than two quarters. Most went for more pieces, and I'd like them to find out that it's a tie.
    - The numbers are bigger in 5/15 than in 1/3, so they say it is more
    - Pupils rank 3/6 above 1/2 and won't hear that they match
    - Rob added 3 to the numerator and to the denominator of 2/5 and says 5/8 is still two fifths
    - They add one number to both parts of a fraction and believe its size is unchanged
    - Take 2 off the top and bottom of 5/6 and it's the same as 3/4, she says
    - Lena is sure that 6/12 is much larger than 1/2
    - They call 25/100 bigger than 1/4
