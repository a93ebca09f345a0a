title: Two kinds of division
order: 3
misconception: slash-gives-whole-number
explanation: |
  `/` keeps the fraction and always gives a decimal number: `7 / 2` is 3.5, and `8 / 2` is 4.0.
  `//` divides and rounds down to a whole number: `7 // 2` is 3.
  `%` gives the remainder that is left over: `7 % 2` is 1.
