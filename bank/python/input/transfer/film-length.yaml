title: Film length
prompt: |
  The length of a film is typed as two whole numbers, one on each line: the hours, and then the minutes.
  Print its whole length in minutes. An hour has 60 minutes. For `2` and `15`, print exactly:

  `135 minutes`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  hours = int(input())
  minutes = int(input())
  print(hours * 60 + minutes, "minutes")
mistake: |
  hours = input()
  minutes = input()
  print(hours * 60 + minutes, "minutes")
values:
  hours: {between: [1, 3]}
  minutes: {between: [0, 59]}
tests:
  - {stdin: "2\n15", stdout: "135 minutes"}
  - {stdin: "0\n45", stdout: "45 minutes", hidden: true}
  - {stdin: "3\n0", stdout: "180 minutes", hidden: true}
  - {stdin: "$hours\n$minutes", hidden: true, times: 3}
