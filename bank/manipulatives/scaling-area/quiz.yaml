- ask: "A rug is 2 m by 3 m, so its area is 6 m². Another is twice as long and twice as wide. What is its area?"
  at: {scale: 2, length: 3, width: 2}
  when: shown('area') == 24
  right: "24 m²"
  believed: "12 m²"
  other: ["10 m²"]
- ask: "Every side of a photo is made 3 times as long. What is its area multiplied by?"
  at: {scale: 3, length: 6, width: 4}
  when: shown('copies') == 9
  right: "9"
  believed: "3"
  other: ["6"]
- ask: "A square wall needs 1 can of paint. How many cans does a square wall with sides twice as long need?"
  at: {scale: 2, length: 3, width: 3}
  when: shown('copies') == 4
  right: "4"
  believed: "2"
  other: ["8"]
- ask: "A card has an area of 40 cm². A copy has sides half as long. What is the copy’s area?"
  at: {scale: 0.5, length: 8, width: 5}
  when: shown('area') == 10
  right: "10 cm²"
  believed: "20 cm²"
  other: ["5 cm²"]
- ask: "A patio takes 10 tiles. How many of those tiles does a patio 4 times as long and 4 times as wide take?"
  at: {scale: 4, length: 5, width: 2}
  when: shown('area') == 160
  right: "160"
  believed: "40"
  other: ["80"]
- ask: "A tray of brownies feeds 12 people. How many does a tray twice as long and twice as wide feed?"
  at: {scale: 2, length: 4, width: 3}
  when: shown('area') == 48
  right: "48"
  believed: "24"
  other: ["36"]
- ask: "A garden of 8 m² is enlarged by a scale factor of 1.5. What is its new area?"
  at: {scale: 1.5, length: 4, width: 2}
  when: shown('area') == 18
  right: "18 m²"
  believed: "12 m²"
  other: ["24 m²"]
- ask: "A sticker covers 5 cm². A poster of it is 3 times as tall and 3 times as wide. What does the poster cover?"
  at: {scale: 3, length: 5, width: 1}
  when: shown('area') == 45
  right: "45 cm²"
  believed: "15 cm²"
  other: ["30 cm²"]
