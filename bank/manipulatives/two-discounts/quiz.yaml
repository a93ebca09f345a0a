- ask: "A $100 jacket is 20% off. A coupon takes 10% off the sale price. What do you pay?"
  at: {first: 20, second: 10}
  when: shown('pay') == 72
  right: "$72"
  believed: "$70"
  other: ["$80"]
- ask: "A game is 50% off. At the register you get 50% off the sale price. What do you pay?"
  at: {first: 50, second: 50}
  when: shown('pay') == 25
  right: "A quarter of the first price"
  believed: "Nothing, because it is now free"
  other: ["Half of the first price"]
- ask: "A bike’s price is cut by 10%. Later the new price is cut by 10%. What percent off is that in all?"
  at: {first: 10, second: 10}
  when: shown('off') == 19
  right: "19%"
  believed: "20%"
  other: ["21%"]
- ask: "Shop A takes 50% off. Shop B takes 30% off the same price, then 20% off what is left. Which is cheaper?"
  at: {first: 30, second: 20}
  when: shown('off') < 50
  right: "Shop A is cheaper"
  believed: "They cost the same"
  other: ["Shop B is cheaper"]
- ask: "Shoes cost $80. They are 25% off, and members get 20% off the sale price. What does a member pay?"
  at: {first: 25, second: 20}
  when: 0.8 * shown('pay') == 48
  right: "$48"
  believed: "$44"
  other: ["$35"]
- ask: "A $200 tent is 40% off. Then it is marked down by 50% of its new price. What does it cost?"
  at: {first: 40, second: 50}
  when: 2 * shown('pay') == 60
  right: "$60"
  believed: "$20"
  other: ["$110"]
- ask: "A book is 60% off, and then 25% off the sale price. Which single discount is the same?"
  at: {first: 60, second: 25}
  when: shown('off') == 70
  right: "70% off"
  believed: "85% off"
  other: ["35% off"]
- ask: "A $50 ticket is 30% off for students. A code takes 40% off the student price. How much is saved in all?"
  at: {first: 30, second: 40}
  when: 0.5 * shown('off') == 29
  right: "$29"
  believed: "$35"
  other: ["$21"]
