title: Stationery bill
prompt: |
  Two lines are typed: the price of one pen, which may have a decimal point, and then a whole number of pens.
  Print the total with exactly two digits after the point. For `1.25` and `6`, print exactly:

  `Total: 7.50`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  price = float(input())
  pens = int(input())
  print(f"Total: {price * pens:.2f}")
mistake: |
  price = float(input())
  pens = int(input())
  print("Total:", round(price * pens, 2))
values:
  price: {pick: [0.45, 0.8, 1.1, 2.35, 3.99]}
  pens: {between: [2, 20]}
tests:
  - {stdin: "1.25\n6", stdout: "Total: 7.50"}
  - {stdin: "0.99\n3", stdout: "Total: 2.97"}
  - {stdin: "2\n4", stdout: "Total: 8.00"}
  - {stdin: "0.1\n3", stdout: "Total: 0.30", hidden: true}
  - {stdin: "$price\n$pens", hidden: true, times: 3}
hints:
  - What is the total for the first example, worked out on paper?
  - How does Python show that number when it is told nothing about how to show it?
  - Is the zero at the end of a price part of the number, or part of the way in which it is written?
