- ask: "A rule multiplies by 3, then adds 2. It turns 4 into 14. What does it turn 8 into?"
  at: {feed: 8, times: 3, add: 2}
  when: shown('output') == 26 and shown('first') == 14
  right: "26"
  believed: "28"
  other: ["18"]
- ask: "A taxi charges $5 plus $2 a mile. A 4-mile ride costs $13. What does an 8-mile ride cost?"
  at: {feed: 8, times: 2, add: 5}
  when: shown('output') == 21 and shown('first') == 13
  right: "$21"
  believed: "$26"
  other: ["$17"]
- ask: "For y = 5x + 1, y is 21 when x is 4. What is y when x is 8?"
  at: {feed: 8, times: 5, add: 1}
  when: shown('output') == 41 and shown('first') == 21
  right: "41"
  believed: "42"
  other: ["25"]
- ask: "A fair costs $10 to enter and $3 a ride. Kim takes 4 rides and Lee takes 8. How much does Lee pay?"
  at: {feed: 8, times: 3, add: 10}
  when: shown('output') == 34 and shown('first') == 22
  right: "Less than double what Kim pays"
  believed: "Exactly double what Kim pays"
  other: ["More than double what Kim pays"]
- ask: "A row of 4 tables seats 10 people: 2 at each table, and 1 at each end. How many does a row of 8 tables seat?"
  at: {feed: 8, times: 2, add: 2}
  when: shown('output') == 18 and shown('first') == 10
  right: "18"
  believed: "20"
  other: ["14"]
- ask: "Zoe has $6 and saves $4 a week. After 4 weeks she has $22. How much does she have after 8 weeks?"
  at: {feed: 8, times: 4, add: 6}
  when: shown('output') == 38 and shown('first') == 22
  right: "$38"
  believed: "$44"
  other: ["$26"]
- ask: "A rule adds 7 to its input. The input doubles from 4 to 8. What happens to the output?"
  at: {feed: 8, times: 1, add: 7}
  when: shown('output') == 15 and shown('first') == 11
  right: "It goes from 11 to 15"
  believed: "It goes from 11 to 22"
  other: ["It goes from 11 to 18"]
- ask: "Posters cost $6 each, plus $4 delivery for the order. 2 posters cost $16. What do 4 posters cost?"
  at: {feed: 2, times: 6, add: 4}
  when: shown('output') == 16 and shown('first') == 28
  right: "$28"
  believed: "$32"
  other: ["$24"]
