title: Bus stop
prompt: |
  Three whole numbers are typed, one on each line: the passengers on a bus, how many get off, and how many get on.
  Print how many are on the bus now. For `20`, `6` and `3`, print exactly:

  `On board: 17`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  riding = int(input())
  leaving = int(input())
  joining = int(input())
  print("On board:", riding - leaving + joining)
mistake: |
  riding = input()
  leaving = input()
  joining = input()
  print("On board:", riding - leaving + joining)
values:
  riding: {between: [15, 40]}
  few: {between: [0, 14]}
tests:
  - {stdin: "20\n6\n3", stdout: "On board: 17"}
  - {stdin: "9\n9\n0", stdout: "On board: 0", hidden: true}
  - {stdin: "5\n1\n12", stdout: "On board: 16", hidden: true}
  - {stdin: "$riding\n$few\n$few", hidden: true, times: 3}
