title: Which way round is k?
sentence: My students think that the constant of proportionality in a table is x divided by y.
misconception: constant-is-x-over-y
standard: 7.RP.A.2b
picture: A table of jugs and liters, beside a tank that pours its liters equally into the jugs. A dashed outline in each jug marks x divided by y liters.
height: 280
controls:
  pour: {label: Pour, range: [0, 100, 25], start: 0, unit: "%", play: true, seconds: 2}
  x: {label: "Jugs, x", range: [2, 6, 1], start: 4}
  y: {label: "Liters, y", values: [1, 2, 3, 4, 5, 6, 8, 9, 10, 12, 15, 18, 20, 24], start: 12}
predict:
  ask: In a table, y liters is proportional to x jugs. One row has x = {x} and y = {y}. What is the constant of proportionality, k?
  at: {pour: 100, x: 4, y: 12}
  number: shown('k')
  options:
    - {say: "{x} ÷ {y}", when: "shown('k') == x / y"}
    - {say: "{y} ÷ {x}", when: "shown('k') == y / x"}
  do: Keep x at {x} and y at {y}. Drag the water down, or press Play, to pour it all into the jugs.
  why: What does k tell you about one jug? How can you check a value of k against a row of the table?
  because: In y = kx, k is how much y there is for one x, here the liters in one jug. So share the liters among the jugs, y ÷ x. To check, multiply x by your k, and you must get y. The other way round, x ÷ y, tells you the jugs for each liter.
challenges:
  - {ask: Make a table whose k is 5., goal: y == 5 * x}
  - {ask: Make a table whose k is 1/2., goal: 2 * y == x}
  - {ask: Find a table in which x ÷ y happens to give the right k., goal: x == y}
probe:
  belief: pour < 100 or shown('k') == x / y
  invariants:
    - {exact: shown('k') * x, equals: y, when: pour == 100}
    - {exact: count('jug'), equals: x}
    - {exact: area('poured') / (area('poured') + area('tank')), equals: pour / 100}
    - {exact: height('poured') / height('guess'), equals: (y / x) / (x / y), within: 0.001, when: pour == 100}
    - {exact: shown('made'), equals: x * x / y, when: pour == 100}
