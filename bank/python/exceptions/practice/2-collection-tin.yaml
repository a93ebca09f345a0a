title: Collection tin
prompt: |
  Four lines are typed, each meant to be a donation. Add up those that are whole numbers, and print `Skipped` for each that is not.
  Then print the total. For `5`, `button`, `10` and `2`, print exactly:

  `Skipped`

  `Total: 17`

  Use `try` and `except`.
uses: [try]
starter: |
  # Read what is typed, and be ready for it to go wrong.
solution: |
  total = 0
  for turn in range(4):
      try:
          total += int(input())
      except ValueError:
          print("Skipped")
  print("Total:", total)
mistake: |
  total = 0
  try:
      for turn in range(4):
          total += int(input())
  except ValueError:
      print("Skipped")
  print("Total:", total)
values:
  gifts: {pick: [1, 2, 5, 20, 50, "token", "?"], count: [4, 4]}
tests:
  - {stdin: "5\nbutton\n10\n2", stdout: "Skipped\nTotal: 17"}
  - {stdin: "1\n2\n3\n4", stdout: "Total: 10"}
  - {stdin: "a\nb\nc\nd", stdout: "Skipped\nSkipped\nSkipped\nSkipped\nTotal: 0", hidden: true}
  - {stdin: "x\n8\n1.5\n30", stdout: "Skipped\nSkipped\nTotal: 38", hidden: true}
  - {stdin: "$gifts", hidden: true, times: 3}
hints:
  - What should happen to the donations that come after a bad one?
  - In the first example, how many of the four lines does your program read?
  - After an error has been handled, which line of your program runs next?
