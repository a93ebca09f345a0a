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
  because: More digits do not make a decimal larger. They only cut it into smaller parts. One tenth is a whole column, as much as ten hundredths. So compare the tenths first, and look at the hundredths only if the tenths are the same.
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
