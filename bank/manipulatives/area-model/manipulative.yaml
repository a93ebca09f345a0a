title: Rows of tiles
sentence: My students think that 3(x + 2) is the same as 3x + 2.
misconception: distribute-to-first-term-only
standard: 6.EE.A.3
picture: An area model. Each row of a rectangle has one x tile and some ones. A dashed outline holds all the x tiles but only the first row of ones.
height: 266
controls:
  rows: {label: Number of rows, range: [1, 9, 1], start: 1}
  ones: {label: Ones in each row, range: [1, 9, 1], start: 2}
  x: {label: Length of x, range: [2, 8, 1], start: 6}
predict:
  ask: "{rows}(x + {ones}) = {rows}x + ___. Which number fills the gap?"
  at: {rows: 3, ones: 2}
  number: shown('ones')
  options:
    - {say: "More than {ones}", when: "area('tile') + area('left-out') > area('guess')"}
    - {say: "Less than {ones}", when: "area('tile') + area('left-out') < area('guess')"}
    - {say: "Exactly {ones}", when: "area('tile') + area('left-out') == area('guess')"}
  do: Make each row x + {ones}. Drag the bottom left corner down until the number of rows is {rows}.
  why: Which tiles are repeated when you add a row? Does changing x change how many ones are left outside the dashes?
  because: The {rows} outside the brackets counts whole rows, and every row has an x and {ones} more. So the ones are repeated just as often as the x is. Multiplying only the x leaves out the ones in every row but the first.
challenges:
  - {ask: Build 2(x + 4)., goal: rows == 2 and ones == 4}
  - {ask: Build a rectangle whose area is 4x + 12., goal: rows == 4 and rows * ones == 12}
  - {ask: Leave exactly 25 ones outside the dashes., goal: (rows - 1) * ones == 25}
probe:
  belief: shown('total') == rows * x + ones
  invariants:
    - {exact: shown('total'), equals: rows * x + rows * ones}
    - {exact: shown('ones'), equals: rows * ones}
    - {exact: shown('missed'), equals: (rows - 1) * ones, when: rows > 1}
    - {exact: width('tile') / height('tile'), equals: (x + ones) / rows}
    - {exact: area('guess') / (height('tile') / rows) ** 2, equals: rows * x + ones}
    - {exact: area('left-out') / (height('tile') / rows) ** 2, equals: (rows - 1) * ones}
    - {conserved: [area('guess'), area('left-out')], equals: width('tile') * height('tile')}
