title: Formatting numbers
order: -3
misconception: round-keeps-zeros
explanation: |
  An `f` before the quotes makes an f-string, in which braces are filled in: if `cost` holds 2.5, `f"Pay {cost}"` is `"Pay 2.5"`.
  A format after a colon says how to show the value: `f"{cost:.2f}"` is `"2.50"`, with exactly two digits after the point.
  `round(cost, 2)` gives a number, not text, and a number is printed without spare zeros, so it still shows as `2.5`.
  Formatting makes new text and leaves the variable as it was. In a calculation, `*` multiplies and `/` divides.
