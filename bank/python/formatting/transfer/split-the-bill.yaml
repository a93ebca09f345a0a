title: Split the bill
prompt: |
  Three lines are typed: a restaurant bill and a tip, which may have decimal points, and then a whole number of diners.
  They share the bill and the tip equally. Print one share with exactly two digits after the point.
  For `45.5`, `4.5` and `4`, print exactly:

  `Each pays 12.50`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  bill = float(input())
  tip = float(input())
  diners = int(input())
  total = bill + tip
  print(f"Each pays {total / diners:.2f}")
mistake: |
  bill = float(input())
  tip = float(input())
  diners = int(input())
  total = bill + tip
  print("Each pays", round(total / diners, 2))
values:
  bill: {between: [30, 150]}
  tip: {pick: [2.5, 5, 7.5, 10]}
  diners: {pick: [2, 3, 5, 6, 7]}
tests:
  - {stdin: "45.5\n4.5\n4", stdout: "Each pays 12.50"}
  - {stdin: "18\n2\n3", stdout: "Each pays 6.67"}
  - {stdin: "55\n5\n6", stdout: "Each pays 10.00", hidden: true}
  - {stdin: "30.2\n0\n2", stdout: "Each pays 15.10", hidden: true}
  - {stdin: "$bill\n$tip\n$diners", hidden: true, times: 3}
