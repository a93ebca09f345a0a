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
  because: The greater number is the one that is higher on the thermometer. Below zero, going further from zero means getting colder. So of two negative numbers, the one nearer to zero is the greater.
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
