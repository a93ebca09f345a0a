title: Ribbon order
prompt: |
  Two lines are typed: the metres of ribbon that one bow needs, which has a decimal point, and then a whole number of bows.
  Print the metres needed for all the bows, just as Python shows the result, with no rounding.
  For `1.5` and `3`, print exactly:

  `Order 4.5 metres`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  each = float(input())
  bows = int(input())
  print("Order", each * bows, "metres")
mistake: |
  each = input()
  bows = input()
  print("Order", each * bows, "metres")
values:
  each: {pick: [0.25, 0.5, 0.75, 1.25, 2.5]}
  bows: {between: [2, 30]}
tests:
  - {stdin: "1.5\n3", stdout: "Order 4.5 metres"}
  - {stdin: "0.5\n8", stdout: "Order 4.0 metres"}
  - {stdin: "2.25\n1", stdout: "Order 2.25 metres", hidden: true}
  - {stdin: "$each\n$bows", hidden: true, times: 3}
