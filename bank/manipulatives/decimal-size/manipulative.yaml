title: Which decimal is larger?
sentence: My students think that 0.25 is larger than 0.7 because it has more digits.
misconception: longer-decimal-is-larger
standard: 4.NF.C.7
picture: Two hundred squares, each shaded to show a decimal in columns of tenths and single hundredths. Both decimals are marked on a number line from 0 to 1.
height: 310
controls:
  first: {label: Left decimal, range: [0, 1, 0.01], start: 0.1}
  second: {label: Right decimal, range: [0, 1, 0.01], start: 0.1}
predict:
  ask: Which is larger, {first} or {second}?
  at: {first: 0.25, second: 0.7}
  options:
    - {say: "{first} is larger", when: "shown('first-count') > shown('second-count')"}
    - {say: "{second} is larger", when: "shown('first-count') < shown('second-count')"}
    - {say: They are equal, when: "shown('first-count') == shown('second-count')"}
  do: Shade {first} on the left and {second} on the right. Drag across for tenths, and up or down for hundredths.
  why: Does counting the digits tell you which decimal is larger? What should you look at first, and why?
challenges:
  - {ask: Shade exactly half of either square., goal: first == 0.5 or second == 0.5}
  - {ask: Make 0.7 on the right. On the left make a decimal between 0.7 and 0.8., goal: second == 0.7 and 0.7 < first < 0.8, at: {first: 0.75, second: 0.7}}
  - {ask: Make 0.4 on the right. On the left make the largest decimal that fits the grid and is still smaller., goal: second == 0.4 and first == 0.39, at: {first: 0.39, second: 0.4}}
probe:
  belief: round(first, 1) == first or round(second, 1) != second or area('first') > area('second')
  invariants:
    - {exact: shown('first-count'), equals: 100 * first}
    - {exact: shown('second-count'), equals: 100 * second}
    - {exact: area('first') / area('first-whole'), equals: first}
    - {exact: area('second') / area('second-whole'), equals: second}
    - {exact: x('mark-a') - x('mark-b'), equals: 300 * (first - second)}
matching:
  needs:
    - '^(?!.*(?:[×÷+]|multipl|\d (?:amps?|volts?)\b|\b(?:lamp|bulb|ammeter)|m/s|9\.8\b.*9\.8\b|divid|\bround(?:ing|ed|s)? (?:\S+ ){0,2}to\b)).*(?:decimal|\d\.\d|tenths|hundredths|after the (?:point|dot))'
    - 'bigg|larg|great|small|\bless\b|least|\bmo(?:re|st)\b|high|lower|long|short|compar|order|sort|rank|\bsize|magnitude|place value|digits|number line|grid|[<>]|\bvs\b|versus|\d\.\d.*\d\.\d|^\W*decimals\W*$|wins?\b|worth|beat|further|clos|heav|tall|same|equal|value'
  numbers:
    - '(?=0\.){first}.*?(?=0\.)(?!(?P=first)\b){second}'
  phrasings:
    - comparing decimals
    - longer decimals are larger
    - Students say 0.45 is bigger than 0.8 because 45 is bigger than 8
    - They read the digits after the decimal point as a whole number
    - ordering decimals with different numbers of decimal places
    - Kids think more digits means a bigger decimal
    - 0.25 vs 0.7
    - place value in tenths and hundredths
    - My class puts 0.12 after 0.9 on a number line
    - Show the size of a decimal on a hundred grid
    - Why is 0.5 greater than 0.36?
    - They say point fifteen is more than point three
    - decimal size
    - A pupil wrote 0.09 > 0.1
    - They ignore place value when deciding which of two decimals is greater
    - Hugo says 0.308 beats 0.6 because three hundred and eight is more than six
    - They ranked the race times with 12.45 seconds as longer than 12.7 seconds
    - One plant is 1.5 m and another is 1.28 m, and the class says the second is taller
    - Asked to sort 0.3, 0.15 and 0.07 from least to greatest, they go by the number of digits
    - They treat what comes after the point as a separate counting number
    - Let them shade two hundredths grids and see which decimal covers more
    - A bottle of 0.75 litres holds more than one of 0.9 litres, says Maya
    - Is 0.4 the same as 0.40?
    - seven tenths against twenty-five hundredths
    - The gymnast who scored 9.25 was put above the one who scored 9.6
    - placing decimals on a number line between 0 and 1
    - The longer the decimal, the more it is worth, they reckon
    - shorter decimals can be larger
    - "Fourth grade: compare two decimals to hundredths"
    - She chose 0.32 kg of sweets over 0.5 kg to get more
    - The puddle was 4.3 cm deep one day and 4.27 cm the next, and they say that it got deeper
    - Sam jumped 3.8 m and Lee jumped 3.65 m, and the class gave Lee the medal
    - 0.125 has three digits after the point, so it gets put above 0.5
    - Sixty-two is more than nine, so point six two is more than point nine, she explained
    - They think 2.10 comes after 2.9
    - They line up 0.6, 0.42 and 0.375 as going upwards
    - Putting a zero on the end of 0.3 makes it larger, he says
    - Whichever has the longest tail after the dot wins
    - A pen at $1.5 is cheaper than one at $1.25, they tell me
    - Could they zoom in on a number line to see where 0.8 and 0.79 sit?
    - four tenths versus thirty-nine hundredths with base ten blocks
    - relative magnitude of decimal numbers
    - We measured our bean plants this morning and the child with 6.15 cm was declared the winner over the child with 6.4 cm. Nobody objected, which worries me.
    - They say "point thirty-two" and "point five" aloud and so thirty-two wins, with no feel for the sizes
    - They say a 1.375 kg bag outweighs a 1.6 kg bag because it has more figures
    - A 2.45 km walk is further than a 2.8 km walk, says Tim
    - 3.14 litres is more than 3.2 litres, as there are more numbers in it
    - They rank a batting figure of .315 above .4
