title: Battery warning
prompt: |
  The first lines store the name of a `device` and its battery `level`. Print a warning of two lines.
  For `tablet` and `8`, they are exactly:

  `Your tablet needs charging`

  `Only 8% left`

  Give `print` the pieces with commas between them, and match every space.
starter: |
  device = input()
  level = int(input())
  # Your lines go here.
solution: |
  device = input()
  level = int(input())
  print("Your", device, "needs charging")
  print("Only ", level, "% left", sep="")
mistake: |
  device = input()
  level = int(input())
  print("Your ", device, " needs charging")
  print("Only ", level, "% left")
values:
  device: {pick: ["phone", "laptop", "camera", "watch"]}
  level: {between: [1, 20]}
tests:
  - {stdin: "tablet\n8", stdout: "Your tablet needs charging\nOnly 8% left"}
  - {stdin: "bike light\n15", stdout: "Your bike light needs charging\nOnly 15% left", hidden: true}
  - {stdin: "$device\n$level", hidden: true, times: 3}
