title: Garden fence
prompt: |
  The width and then the length of a rectangular garden are typed, one on each line, in whole metres.
  Print the length of a fence around all four sides, and then the area, which is the width times the length.
  For `3` and `5`, print exactly:

  `Fence: 16`

  `Area: 15`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  width = int(input())
  length = int(input())
  print("Fence:", width + length + width + length)
  print("Area:", width * length)
mistake: |
  width = input()
  length = input()
  print("Fence:", width + length + width + length)
  print("Area:", width * length)
values:
  side: {between: [2, 30]}
tests:
  - {stdin: "3\n5", stdout: "Fence: 16\nArea: 15"}
  - {stdin: "10\n1", stdout: "Fence: 22\nArea: 10", hidden: true}
  - {stdin: "7\n7", stdout: "Fence: 28\nArea: 49", hidden: true}
  - {stdin: "$side\n$side", hidden: true, times: 3}
