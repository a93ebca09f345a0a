- ask: "A $100 coat goes up 10%. Then the new price goes down 10%. What does it cost?"
  at: {amount: 100, up: 10, down: 10}
  when: shown('final') == 99
  right: "$99"
  believed: "$100"
  other: ["$101"]
- ask: "A club has 80 members. It grows by 50%, then shrinks by 50%. How many members does it have?"
  at: {amount: 80, up: 50, down: 50}
  when: shown('final') == 60
  right: "60"
  believed: "80"
  other: ["120"]
- ask: "A $200 bike is marked up 20%, then put on sale at 20% off. What is the sale price?"
  at: {amount: 200, up: 20, down: 20}
  when: shown('final') == 192
  right: "$192"
  believed: "$200"
  other: ["$160"]
- ask: "A wage rises by 5%, and is later cut by 5%. How does it compare with the first wage?"
  at: {amount: 20, up: 5, down: 5}
  when: shown('final') < amount
  right: "It is lower"
  believed: "It is the same"
  other: ["It is higher"]
- ask: "A price of $40 rises 25% to $50. What percent off brings it back to $40?"
  at: {amount: 40, up: 25, down: 20}
  when: shown('final') == 40
  right: "20%"
  believed: "25%"
  other: ["10%"]
- ask: "A pond has 500 fish. The number rises 40% one year and falls 40% the next. How many are there now?"
  at: {amount: 500, up: 40, down: 40}
  when: shown('final') == 420
  right: "420"
  believed: "500"
  other: ["580"]
- ask: "A card worth $50 gains 30% in value, then loses 30%. What is it worth?"
  at: {amount: 50, up: 30, down: 30}
  when: shown('final') == 45.5
  right: "$45.50"
  believed: "$50.00"
  other: ["$54.50"]
- ask: "A picture 80 mm wide is made 25% wider, then 25% narrower. How wide is it?"
  at: {amount: 80, up: 25, down: 25}
  when: shown('final') == 75
  right: "75 mm"
  believed: "80 mm"
  other: ["85 mm"]
