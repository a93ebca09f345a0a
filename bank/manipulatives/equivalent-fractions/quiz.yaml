- ask: "Which fraction is equal to 2/3?"
  at: {part: 2/3, add: 2, times: 2}
  when: shown('scaled-top') == 4 and shown('scaled-bottom') == 6 and shown('sum') > part
  right: "4/6"
  believed: "4/5"
  other: ["2/6"]
- ask: "Fill the gap: 3/4 = ?/8"
  at: {part: 3/4, add: 4, times: 2}
  when: shown('scaled-top') == 6 and shown('added-top') == 7
  right: "6"
  believed: "7"
  other: ["3"]
- ask: "Ana eats 1/2 of a pizza. Ben eats 2/3 of a pizza of the same size. Who eats more?"
  at: {part: 1/2, add: 1, times: 1}
  when: shown('sum') == 2 / 3 and width('added') > width('first')
  right: "Ben eats more"
  believed: "They eat the same"
  other: ["Ana eats more"]
- ask: "A garden is 2/5 flowers. It is marked out in 10 equal plots. How many plots of flowers is that?"
  at: {part: 2/5, add: 5, times: 2}
  when: shown('scaled-top') == 4 and shown('added-top') == 7
  right: "4"
  believed: "7"
  other: ["2"]
- ask: "Fill the gap: 1/3 = 3/?"
  at: {part: 1/3, add: 2, times: 3}
  when: shown('scaled-bottom') == 9 and shown('added-bottom') == 5
  right: "9"
  believed: "5"
  other: ["6"]
- ask: "You add 3 to the top and to the bottom of 1/4. What happens to the size of the fraction?"
  at: {part: 1/4, add: 3, times: 1}
  when: shown('sum') > part
  right: "It gets bigger"
  believed: "It stays the same"
  other: ["It gets smaller"]
- ask: "Two bottles are the same size. One is 3/5 full and the other is 5/7 full. Which holds more water?"
  at: {part: 3/5, add: 2, times: 1}
  when: shown('sum') == 5 / 7 and width('added') > width('first')
  right: "The one that is 5/7 full"
  believed: "They both hold the same"
  other: ["The one that is 3/5 full"]
- ask: "Jo has walked 5/6 of a trail. How many twelfths of the trail is that?"
  at: {part: 5/6, add: 6, times: 2}
  when: shown('scaled-top') == 10 and shown('added-top') == 11
  right: "10"
  believed: "11"
  other: ["5"]
