title: Which number is greater?
sentence: My students think that −8 is greater than −3 because 8 is greater than 3.
misconception: negative-size-is-value
standard: 6.NS.C.7b
picture: Two thermometers on either side of one upright number line. An arrow beside each shows how far it is from zero.
height: 332
controls:
  first: {label: Left thermometer, range: [-20, 10, 1], start: 6, unit: °C}
  second: {label: Right thermometer, range: [-20, 10, 1], start: 6, unit: °C}
predict:
  ask: Which number is greater, {first} or {second}?
  at: {first: -8, second: -3}
  options:
    - {say: "{first} is greater", when: "top('first') < top('second')"}
    - {say: "{second} is greater", when: "top('first') > top('second')"}
    - {say: They are equal, when: "top('first') == top('second')"}
  do: Drag the left thermometer to {first} °C and the right one to {second} °C.
  why: Is the number that is further from zero always the greater one? Use the thermometers to explain.
challenges:
  - {ask: "Keep both below zero, and make the left one warmer.", goal: second < first < 0}
  - {ask: Make two different numbers that are the same distance from zero., goal: first == -second and first != 0}
  - {ask: "Make the left number 6 less than the right number, but twice as far from zero.", goal: first == second - 6 and abs(first) == 2 * abs(second)}
probe:
  belief: abs(shown('greater')) == max(abs(first), abs(second))
  invariants:
    - {exact: shown('greater'), equals: first if first > second else second}
    - {exact: shown('greater'), equals: shown('first-value') if top('first') < top('second') else shown('second-value')}
    - {exact: dy('first-arrow'), equals: 9 * first}
    - {exact: dy('second-arrow'), equals: 9 * second}
    - {rises: height('first'), along: first}
    - {rises: height('second'), along: second}
matching:
  needs:
    - '^(?!.*(?:[×÷+]|\d - |subtract|multipl|divid)).*(?:negative|integers|(?<![\w)])-\d|below (?:0|zero|sea|freezing)|minus (?:sign|number)|absolute value|(?:directed|signed) number|overdra|\bdebt|\bow(?:es?|ing)\b)'
    - '^\W*(?:\w+ )?(?:negatives?(?: numbers?)?|integers|directed numbers?)\W*$|bigg|larg|great|small|\bless\b|least|\bmore\b|high|low|deep|above|cold|warm|hott|rich|better|compar|order|sort|rank|\bsize|magnitude|absolute|number line|temperature|thermometer|inequalit|[<>]|\bvs\b|versus|-\d.*-\d|minus sign|negative sign|\bleft\b|below|further|worse|debt|\bowe'
  numbers:
    - '(?=-){first}.*?(?=-)(?!(?P=first)\b){second}'
    - '(?=-){first}°?[cf]? (?:is \w+ than|[<>]|or|and|vs|versus) {second}'
    - '{first}°?[cf]? (?:is \w+ than|[<>]|or|and|vs|versus) (?=-){second}'
  phrasings:
    - negative numbers
    - comparing negative numbers
    - Students say -10 is bigger than -2
    - ordering integers on a number line
    - They ignore the minus sign when they compare two numbers
    - Which is colder, -5 or -12 degrees?
    - Kids confuse absolute value with which number is greater
    - My class wrote -7 > -4
    - They think that the further below zero a number is, the larger it is
    - negative nine is more than negative one because nine is more than one
    - comparing temperatures below zero
    - They order negatives as -1, -2, -3 from smallest to largest
    - inequality signs with negative numbers
    - Why is -1 greater than -15?
    - Pupils think a bigger digit always makes a bigger number, even for negatives
    - Oscar says that -20°C is warmer than -6°C
    - Owing 90 dollars is more than owing 10, so they write -90 > -10
    - A submarine at -300 m is above one at -100 m, they tell me
    - Let them slide two markers along a thermometer that goes below zero
    - Moscow is minus eighteen and Oslo is minus seven, and they say Moscow has the higher temperature
    - They sort positive and negative numbers as if the signs were not there
    - Which is less, -6 or -1?
    - "Debts and overdrafts: they think the bigger debt is the greater balance"
    - further left on the number line means smaller
    - introducing integers
    - They think -9 is greater than 2
    - directed numbers in order of size
    - Level -3 of the car park is higher up than level -1, says Bea
    - They number the negative side of the line backwards
    - elevations below sea level compared
    - It went from -2 to -9 overnight and they say it warmed up
    - Someone who owes 50 is better off than someone who owes 5, by their reasoning
    - They list -1, -4, -7 as increasing
    - A golfer on -6 has a higher score than one on -2, says Finn
    - The freezer at minus twenty is warmer than the one at minus five since twenty is more
    - A diver 30 m below the surface is at a greater height than one 10 m below
    - They look at the digits and not at the sign when choosing the larger
    - Nothing can be less than zero, they tell me
    - Could they drag two points to the left of zero and see which is greater?
    - ordering positive and negative numbers
    - The quiz team on minus 40 thinks it is ahead of the team on minus 15
    - basement floors and numbers under zero
    - We were reading the forecast for Finland and they cheered when it went from minus three to minus eleven, since eleven is more and so it must be getting warmer.
    - The player who is 70 in the red thinks that she has more than the one who is 10 in the red
