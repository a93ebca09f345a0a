title: Reading input
order: -4
misconception: input-gives-a-number
explanation: |
  `input()` waits for one line to be typed, and `name = input()` stores it. Each call reads a new line.
  What it gives is always text, even when digits are typed, and `+` joins text: `"2" + "3"` is `"23"`.
  `int(input())` reads a whole number, and `float(input())` reads a number that may have a decimal point.
  With numbers, `+` adds, `-` subtracts and `*` multiplies.
  A question between the brackets, as in `input("Age? ")`, is allowed, and does not count as output here.
