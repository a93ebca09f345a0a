title: Two fractions, end to end
sentence: My students add fractions by adding the tops and adding the bottoms.
misconception: add-tops-and-bottoms
standard: 5.NF.A.1
picture: Two fraction bars, then both amounts end to end in parts of one size. A last bar shows what adding the tops and adding the bottoms gives.
height: 254
controls:
  first:
    label: First fraction
    values: [1/12, 1/10, 1/8, 1/7, 1/6, 1/5, 1/4, 2/7, 3/10, 1/3, 3/8, 2/5, 3/7, 1/2, 3/5, 5/8, 2/3, 7/10, 3/4, 4/5, 5/6, 7/8]
    start: 1/2
    show: fraction
  second:
    label: Second fraction
    values: [0, 1/12, 1/10, 1/8, 1/7, 1/6, 1/5, 1/4, 2/7, 3/10, 1/3, 3/8, 2/5, 3/7, 1/2, 3/5, 5/8, 2/3, 7/10, 3/4, 4/5, 5/6, 7/8]
    start: 0
    show: fraction
predict:
  ask: For {first} + {second}, Sam adds the tops and adds the bottoms. Is Sam's answer right?
  at: {first: 1/2, second: 1/3}
  options:
    - {say: "No, it is too small", when: "second > 0 and area('guess') < area('total')"}
    - {say: "Yes, it is right", when: "second == 0 or area('guess') == area('total')"}
    - {say: "No, it is too big", when: "area('guess') > area('total')"}
  do: Drag the first bar to {first} and the second bar to {second}.
  why: Compare Sam's bar with the two that you started with. Why must the parts be the same size before you count them?
challenges:
  - {ask: Make a total of exactly one whole., goal: first + second == 1}
  - {ask: Add two different fractions to make 1/2., goal: first + second == 1 / 2 and second > 0 and first != second}
  # This happens when the denominators are equal, and every denominator here divides 840.
  - {ask: Make Sam's answer exactly half of the real total., goal: "gcd(round(840 * first), 840) == gcd(round(840 * second), 840)"}
probe:
  belief: second == 0 or area('guess') == area('total')
  invariants:
    - {exact: shown('sum'), equals: first + second}
    - {exact: shown('parts-top') / shown('parts-bottom'), equals: first + second}
    - {conserved: [area('first'), area('second')], equals: area('total')}
    - {exact: width('first') / width('whole'), equals: first}
    - {exact: width('second') / width('whole'), equals: second}
    - {exact: width('guess') / width('whole'), equals: shown('guess-top') / shown('guess-bottom'), when: second > 0}
    - {bounded: width('guess') / width('whole'), between: ["min(first, second)", "max(first, second)"], when: second > 0}
matching:
  needs:
    - '\badd|\+|\bsums?\b|\bplus\b|total|together|combin|in all|end to end|\blc[dm]\b|(?:common|unlike|different) denominator|\d/\d+.* and .*\d/\d+.*\d/\d|\bjoin|\bmak(?:es?|ing) \d|between them|straight across|\d/\d.*\d/\d.*\d/\d'
    - 'fraction|numerator|denominator|\btops?\b.*\bbottom|\d/\d|halves|thirds|quarters|\bbottoms\b|\btops\b|fifths|sixths|eighths'
    - '^(?!.*(?:\d - \d+/|subtract|\d ×))|\badd|\+'
  numbers:
    - '(?=\d+/){first} \+ (?=\d+/){second}'
    - '(?:add\w*|sum of) (?=\d+/){first} (?:and|to) (?=\d+/){second}'
    - '^(?!1/2 (?:of )?(?:my|the|them))\D*(?=\d+/){first}\D*\b(?:and|then|plus)\b\D*(?=\d+/){second}(?! (?:of )?(?:my|them))'
  phrasings:
    - adding fractions
    - Students say 1/2 + 1/3 = 2/5
    - They add the numerators and add the denominators
    - adding fractions with unlike denominators
    - Why do we need a common denominator?
    - Kids add straight across when they add two fractions
    - Half my class wrote 1/4 + 1/4 = 2/8
    - fraction addition with strips
    - They treat the numerator and denominator as separate whole numbers in a sum
    - Show that one half plus one quarter is not two sixths
    - My pupils don't notice that their sum is smaller than one of the fractions they added
    - top plus top, bottom plus bottom
    - Why can't you just add the denominators?
    - making the pieces the same size before adding thirds and quarters
    - sum of two fractions with different denominators
    - Carlos worked out 3/8 + 1/2 and proudly handed in 4/10
    - She walked half a mile, then a third of a mile, and says that is two fifths of a mile altogether
    - Pour 1/4 cup of oil and 2/3 cup of milk into one jug and they get 3/7 in total
    - A quarter plus a half somehow comes to two sixths in this class
    - finding the least common denominator before you add
    - Let them lay two fraction strips end to end and name the total
    - They can do sums when the bottoms match, but with unlike fractions they add everything in sight
    - I want bars that get re-cut into matching pieces so that the fractions can be put together
    - One half and another half make two quarters, according to one table
    - Two friends eat different fractions of a pizza, and the class combines tops and bottoms to say how much is gone
    - estimating a sum of fractions to see that the answer is unreasonable
    - "Fifth grade: add fractions whose denominators are not the same"
    - They use the LCD when reminded and go back to adding across on every test
    - Why is a third added to a quarter seven twelfths?
    - you cannot add halves to fifths until both are tenths
    - He ate 1/6 of the cake and she ate 1/2, so they say 2/8 was eaten between them
    - 1/5 and 3/10 make 4/15, they tell me
    - A boy who knows that two halves of an orange make a whole one still writes 2/4 on paper
    - We painted a third of the fence on Monday and a quarter on Tuesday, and they say that two sevenths is done
    - 2/3 + 1/6 = 3/9 was the most popular answer on the quiz
    - one fifth and another fifth is two tenths, apparently
    - They pool the top numbers, pool the bottom numbers and call that the total
    - Half a tank and another third of a tank left them with less than half, and nobody minded
    - why thirds and halves need renaming as sixths before they can be combined
    - Could they join a three-quarter bar to a one-eighth bar and measure the result?
    - She practised for half an hour and then a quarter of an hour, which he totals as two sixths
    - adding unlike fractions on a number line
    - They find a common bottom number and then add the bottoms anyway
    - Nobody sees what is wrong with three quarters plus three quarters being six eighths
    - We were cooking and I asked how much flour a quarter of a cup and half a cup come to. They said two sixths, and didn't blink that it's less than we began with.
    - I've taught this three times now. The moment two fractions appear with a plus between them, they total the top row and the bottom row and move on.
    - Mia read two fifths of her book one day and a quarter the next, and they say that she has read three ninths
    - A third of the journey by bus and a half by train makes two fifths, and the class is content with that
    - We have saved a quarter of the money and been given a third more of it, and they say we now have two sevenths
    - 1/2 of the wall plus 1/8 of the wall is 2/10, they told me
    - The tank was a fifth full, we poured in half a tankful, and they make that two sevenths
