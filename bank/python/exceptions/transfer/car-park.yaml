title: Car park
prompt: |
  A car park opens with 20 cars inside. A whole number of hours is typed, and then two lines for each hour: the cars that came in, and the cars that left.
  For each of those lines that is not a whole number, print `Unreadable`. Every other line still counts.
  After each hour, print how many cars are inside. For `2`, `??`, `4`, `7` and `1`, print exactly:

  `Unreadable`

  `Inside: 16`

  `Inside: 22`

  Use `try` and `except`.
uses: [try]
starter: |
  # Read what is typed, and be ready for it to go wrong.
solution: |
  hours = int(input())
  inside = 20
  for hour in range(hours):
      try:
          inside += int(input())
      except ValueError:
          print("Unreadable")
      try:
          inside -= int(input())
      except ValueError:
          print("Unreadable")
      print("Inside:", inside)
mistake: |
  hours = int(input())
  inside = 20
  for hour in range(hours):
      try:
          inside += int(input())
          inside -= int(input())
      except ValueError:
          print("Unreadable")
      print("Inside:", inside)
values:
  counts: {pick: [0, 1, 2, 3, 5, 6, "??", "error"], count: [6, 6]}
tests:
  - {stdin: "2\n??\n4\n7\n1", stdout: "Unreadable\nInside: 16\nInside: 22"}
  - {stdin: "1\n5\n2", stdout: "Inside: 23"}
  - {stdin: "2\n3\nx\nx\nx", stdout: "Unreadable\nInside: 23\nUnreadable\nUnreadable\nInside: 23", hidden: true}
  - {stdin: "1\n2.5\n9", stdout: "Unreadable\nInside: 11", hidden: true}
  - {stdin: "3\n$counts", hidden: true, times: 3}
