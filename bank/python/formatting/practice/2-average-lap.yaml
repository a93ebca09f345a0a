title: Average lap
prompt: |
  Two lines are typed: a cyclist's total time in seconds, which may have a decimal point, and then a whole number of laps.
  Print the time divided by the laps, with exactly three digits after the point. For `90` and `4`, print exactly:

  `22.500s per lap`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  seconds = float(input())
  laps = int(input())
  average = seconds / laps
  print(f"{average:.3f}s per lap")
mistake: |
  seconds = float(input())
  laps = int(input())
  average = round(seconds / laps, 3)
  print(f"{average}s per lap")
values:
  seconds: {between: [101, 400]}
  laps: {between: [3, 9]}
tests:
  - {stdin: "90\n4", stdout: "22.500s per lap"}
  - {stdin: "100\n3", stdout: "33.333s per lap"}
  - {stdin: "61.5\n2", stdout: "30.750s per lap", hidden: true}
  - {stdin: "200\n3", stdout: "66.667s per lap", hidden: true}
  - {stdin: "$seconds\n$laps", hidden: true, times: 3}
hints:
  - Which calculation gives the time for one lap?
  - How many digits follow the point in each example, and how many in your output?
  - Which part of your program decides how the number is written, as opposed to how big it is?
