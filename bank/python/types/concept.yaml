title: Text and numbers
order: 4
misconception: digits-in-text-are-numbers
explanation: |
  Anything in quotes is text, even if it is made of digits: `"12"` is text and `12` is a number.
  On text, `+` joins and `*` repeats, so `"1" + "2"` is `"12"` and `"4" * 3` is `"444"`.
  `int("12")` makes a whole number from text, `float("1.5")` makes a decimal number, and `str(12)` makes text from a number.
