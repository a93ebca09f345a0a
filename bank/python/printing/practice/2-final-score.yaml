title: Final score
prompt: |
  The first lines store the goals of the `home` team and the `away` team. Print two lines.
  For `3` and `1`, they are exactly:

  `Full time`

  `Score: 3-1`

  Give `print` the pieces with commas between them, and match every space.
starter: |
  home = int(input())
  away = int(input())
  # Your lines go here.
solution: |
  home = int(input())
  away = int(input())
  print("Full time")
  print("Score: ", home, "-", away, sep="")
mistake: |
  home = int(input())
  away = int(input())
  print("Full time")
  print("Score: ", home, "-", away)
values:
  goals: {between: [0, 9]}
tests:
  - {stdin: "3\n1", stdout: "Full time\nScore: 3-1"}
  - {stdin: "0\n2", stdout: "Full time\nScore: 0-2"}
  - {stdin: "10\n4", stdout: "Full time\nScore: 10-4", hidden: true}
  - {stdin: "$goals\n$goals", hidden: true, times: 3}
hints:
  - How many times must your program start a new line?
  - Which pieces make up the second line, and between which of them is there a space?
  - What appears between two values that are printed together, and what decides that?
