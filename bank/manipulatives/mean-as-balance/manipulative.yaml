title: Where does it balance?
sentence: My students think that the mean is always the middle value, even when there is an outlier.
misconception: mean-is-the-middle-value
standard: 6.SP.B.5c
picture: Five values as equal weights on a beam propped at their mean, with an arrow from the mean to each. Below, the same beam is propped at the middle value.
height: 332
controls:
  last: {label: The value that moves, range: [0, 50, 1], start: 18}
predict:
  ask: Five values are 2, 6, 10, 14 and {last}. What is their mean?
  at: {last: 48}
  number: shown('mean')
  options:
    - {say: Below the middle value, when: "shown('mean') < shown('median')"}
    - {say: Exactly at the middle value, when: "shown('mean') == shown('median')"}
    - {say: Above the middle value, when: "shown('mean') > shown('median')"}
  do: Drag the last weight along the top beam until its value is {last}.
  why: Only one value moved. What did that do to the mean and to the middle value, and why?
  because: The mean is the balance point, so it feels how far away every value is. One far-off value pulls the mean towards it. The middle value depends only on the order, so it stays put however far out that value goes.
challenges:
  - {ask: Make the mean exactly 9., goal: last == 13}
  - {ask: Make the middle value 7., goal: last == 7}
  - {ask: "Make both beams balance, with a mean of less than 10.", goal: last == 8}
probe:
  belief: shown('mean') == shown('median')
  invariants:
    - {exact: 5 * shown('mean'), equals: 2 + 6 + 10 + 14 + last}
    - {exact: shown('median'), equals: "max(6, min(10, last))"}
    - {exact: length('below'), equals: length('above')}
    - {exact: (x('mean') - left('mean-beam')) / width('mean-beam'), equals: shown('mean') / 50}
    - {exact: (x('median') - left('mean-beam')) / width('mean-beam'), equals: shown('median') / 50}
    - {exact: (x('mean-weight') - left('mean-beam')) / width('mean-beam'), equals: last / 50}
    - {exact: dy('mean-beam'), equals: 0}
    - {exact: dy('median-beam') < 0, equals: shown('mean') > shown('median')}
