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
  ask: What is {first} + {second}?
  at: {first: 1/2, second: 1/3}
  number: shown('sum')
  options:
    - {say: More than the tops added over the bottoms added, when: "second > 0 and area('guess') < area('total')"}
    - {say: Exactly the tops added over the bottoms added, when: "second == 0 or area('guess') == area('total')"}
    - {say: Less than the tops added over the bottoms added, when: "area('guess') > area('total')"}
  do: Drag the first bar to {first} and the second bar to {second}.
  why: Sam added the tops and added the bottoms. Compare Sam's bar with the two that you started with. Why must the parts be the same size before you count them?
  because: You can count parts together only when they are the same size. Adding the bottoms makes the parts smaller, so Sam's answer is not even more than the bigger fraction. First cut both bars into parts of one size. Then add the tops and keep the bottom.
challenges:
  - {ask: Make a total of exactly one whole., goal: "near(first + second, 1)"}
  - {ask: Add two different fractions to make 1/2., goal: "near(first + second, 1 / 2) and second > 0 and first != second"}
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
