- ask: "A 2 kg bag of flour costs $6. A 4 kg bag costs $14. Which is the better buy?"
  at: {size: 4, price: 14, small: 1, big: 1}
  when: shown('big') > shown('small')
  right: "The 2 kg bag"
  believed: "The 4 kg bag"
  other: ["They are equal"]
- ask: "2 notebooks cost $6. A pack of 6 costs $18. Which is the better buy?"
  at: {size: 6, price: 18, small: 1, big: 1}
  when: shown('big') == shown('small')
  right: "They are equal"
  believed: "The pack of 6"
  other: ["The pack of 2"]
- ask: "A 2-liter bottle of juice costs $6. A 3-liter bottle costs $12. Which costs less for each liter?"
  at: {size: 3, price: 12, small: 1, big: 1}
  when: shown('big') > shown('small')
  right: "The 2-liter bottle"
  believed: "The 3-liter bottle"
  other: ["They cost the same"]
- ask: "20 pencils cost $6. A jumbo box of 50 costs $16. Which is the better buy?"
  at: {size: 5, price: 16, small: 1, big: 1}
  when: shown('big') > shown('small')
  right: "The box of 20"
  believed: "The box of 50"
  other: ["They are equal"]
- ask: "A 200 g bag of nuts costs $6. The family size is 500 g for $15. Which is better value?"
  at: {size: 5, price: 15, small: 1, big: 1}
  when: shown('big') == shown('small')
  right: "They are equal"
  believed: "The 500 g bag"
  other: ["The 200 g bag"]
- ask: "2 ride tickets cost $6. A book of 6 tickets costs $21. What is the cheapest way to get 6 tickets?"
  at: {size: 6, price: 21, small: 1, big: 1}
  when: shown('big') > shown('small')
  right: "Buy three pairs"
  believed: "Buy the book of 6"
  other: ["Both cost the same"]
- ask: "A 10-ounce box of cereal costs $6. A 20-ounce box costs $13. What does an ounce cost in the big box, compared with the small one?"
  at: {size: 4, price: 13, small: 1, big: 1}
  when: shown('big') > shown('small')
  right: "It costs more"
  believed: "It costs less"
  other: ["It costs the same"]
- ask: "4 rolls of tape cost $6. A value pack of 12 rolls costs $24. Which is the better buy?"
  at: {size: 6, price: 24, small: 1, big: 1}
  when: shown('big') > shown('small')
  right: "The pack of 4"
  believed: "The pack of 12"
  other: ["They are equal"]
