- ask: "A straight line goes through (0, 3) and (2, 5). Is y proportional to x?"
  at: {distance: 4, fee: 3, rate: 1}
  when: shown('now') != shown('first')
  right: "No, because it misses (0, 0)"
  believed: "Yes, because it is straight"
  other: ["No, because it slopes upward"]
- ask: "Bowling costs $5 for shoes plus $2 a game. The graph is a straight line. Is the cost proportional to the number of games?"
  at: {distance: 4, fee: 5, rate: 2}
  when: shown('now') != shown('first')
  right: "No, since 0 games still cost $5"
  believed: "Yes, since the graph is a line"
  other: ["No, since games cost more than $1"]
- ask: "Which of these show a proportional relationship: y = 2x, and y = 2x + 1?"
  at: {distance: 4, fee: 1, rate: 2}
  when: shown('now') != shown('first')
  right: "Only y = 2x"
  believed: "Both of them"
  other: ["Only y = 2x + 1"]
- ask: "A plant is 4 cm tall at week 0 and 6 cm at week 2. Its graph is a straight line. How tall is it at week 4?"
  at: {distance: 4, fee: 4, rate: 1}
  when: 4 * shown('now') == 8
  right: "8 cm"
  believed: "12 cm"
  other: ["10 cm"]
- ask: "The points (2, 8), (4, 10) and (6, 12) lie on a straight line. Is y ÷ x the same at all three?"
  at: {distance: 6, fee: 6, rate: 1}
  when: shown('now') < shown('first')
  right: "No, it gets smaller"
  believed: "Yes, it is the same"
  other: ["No, it gets bigger"]
- ask: "Line A goes through (0, 0) and (2, 4). Line B goes through (0, 2) and (2, 6). Both are straight. Which are proportional?"
  at: {distance: 4, fee: 2, rate: 2}
  when: shown('now') != shown('first')
  right: "Only line A"
  believed: "Both lines"
  other: ["Only line B"]
- ask: "A tub holds 3 liters at the start and 6 liters after 2 minutes. Its graph is a straight line. How much does it hold after 6 minutes?"
  at: {distance: 6, fee: 3, rate: 1.5}
  when: 6 * shown('now') == 12
  right: "12 liters"
  believed: "18 liters"
  other: ["9 liters"]
- ask: "The graph of y = 0.5x + 2 is a straight line. When x doubles from 2 to 4, what does y do?"
  at: {distance: 4, fee: 2, rate: 0.5}
  when: shown('now') < shown('first')
  right: "It less than doubles"
  believed: "It exactly doubles"
  other: ["It more than doubles"]
