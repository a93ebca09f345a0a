title: Race bib
prompt: |
  The first lines store a `runner`, her `number` and the race's `distance`. Print three lines for her bib.
  For `Ada`, `58` and `10`, they are exactly:

  `#58`

  `Runner: Ada`

  `10km race`

  Give `print` the pieces with commas between them, and match every space.
starter: |
  runner = input()
  number = int(input())
  distance = int(input())
  # Your lines go here.
solution: |
  runner = input()
  number = int(input())
  distance = int(input())
  print("#", number, sep="")
  print("Runner:", runner)
  print(distance, "km race", sep="")
mistake: |
  runner = input()
  number = int(input())
  distance = int(input())
  print("#", number)
  print("Runner: ", runner)
  print(distance, "km race")
values:
  runner: {pick: ["Imani", "Priya", "Freya", "Mei"]}
  number: {between: [1, 999]}
  distance: {pick: [3, 5, 15, 21]}
tests:
  - {stdin: "Ada\n58\n10", stdout: "#58\nRunner: Ada\n10km race"}
  - {stdin: "Mary Jane\n7\n42", stdout: "#7\nRunner: Mary Jane\n42km race", hidden: true}
  - {stdin: "$runner\n$number\n$distance", hidden: true, times: 3}
