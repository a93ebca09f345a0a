title: Museum tickets
prompt: |
  Two lines are typed: the number of adults, who pay 12 each, and then the number of children, who pay 5 each.
  For each line that is not a whole number, print `Ignored` and charge nothing for it. The other line still counts.
  Then print the cost. For `two` and `3`, print exactly:

  `Ignored`

  `Cost: 15`

  Use `try` and `except`.
uses: [try]
starter: |
  # Read what is typed, and be ready for it to go wrong.
solution: |
  cost = 0
  try:
      cost += int(input()) * 12
  except ValueError:
      print("Ignored")
  try:
      cost += int(input()) * 5
  except ValueError:
      print("Ignored")
  print("Cost:", cost)
mistake: |
  cost = 0
  try:
      cost += int(input()) * 12
      cost += int(input()) * 5
  except ValueError:
      print("Ignored")
  print("Cost:", cost)
values:
  people: {pick: [1, 2, 3, 4, 6, 9, "none", "a few"]}
tests:
  - {stdin: "two\n3", stdout: "Ignored\nCost: 15"}
  - {stdin: "2\n1", stdout: "Cost: 29"}
  - {stdin: "3\nno", stdout: "Ignored\nCost: 36", hidden: true}
  - {stdin: "?\n?", stdout: "Ignored\nIgnored\nCost: 0", hidden: true}
  - {stdin: "1.5\n8", stdout: "Ignored\nCost: 40", hidden: true}
  - {stdin: "$people\n$people", hidden: true, times: 3}
