- ask: "A table has x = 2, 4, 6 and y = 10, 20, 30. What is k in y = kx?"
  at: {pour: 100, x: 2, y: 10}
  when: shown('k') == 5
  right: "5"
  believed: "1/5"
  other: ["8"]
- ask: "A table shows x tickets costing y dollars. One row is x = 3, y = 24. What is the constant of proportionality?"
  at: {pour: 100, x: 3, y: 24}
  when: shown('k') == 8
  right: "8"
  believed: "1/8"
  other: ["21"]
- ask: "A table has x = 6, 12, 18 and y = 2, 4, 6. What is k in y = kx?"
  at: {pour: 100, x: 6, y: 2}
  when: shown('k') == 1 / 3
  right: "1/3"
  believed: "3"
  other: ["1/4"]
- ask: "Mo walks y km in x hours at a steady speed. When x is 5, y is 20. Which equation fits?"
  at: {pour: 100, x: 5, y: 20}
  when: shown('k') == 4
  right: "y = 4x"
  believed: "y = x/4"
  other: ["y = 15x"]
- ask: "A recipe uses y cups of milk for x cups of flour. One row of its table is x = 4, y = 3. What is k in y = kx?"
  at: {pour: 100, x: 4, y: 3}
  when: shown('k') == 3 / 4
  right: "3/4"
  believed: "4/3"
  other: ["1/4"]
- ask: "In a proportional table, y is 9 when x is 6. Which division gives the constant of proportionality?"
  at: {pour: 100, x: 6, y: 9}
  when: shown('k') == 9 / 6
  right: "9 ÷ 6"
  believed: "6 ÷ 9"
  other: ["3 ÷ 6"]
- ask: "A printer makes y pages in x minutes. Its table has the rows (3, 18) and (5, 30). What is k in y = kx?"
  at: {pour: 100, x: 3, y: 18}
  when: shown('k') == 6
  right: "6"
  believed: "1/6"
  other: ["15"]
- ask: "x meters of ribbon cost y dollars. The table has x = 4, 8 and y = 2, 4. Which equation fits?"
  at: {pour: 100, x: 4, y: 2}
  when: shown('k') == 0.5
  right: "y = 0.5x"
  believed: "y = 2x"
  other: ["y = x − 2"]
