title: Guest list
prompt: |
  Two lines are typed: the name of a file that has one guest on each line, and then a visitor's name.
  Print exactly `Welcome` if the visitor's whole name is one of the lines, and `Not on the list` otherwise.
  The file `party.txt` holds:

  `Ada`

  `Samira`

  `Mary Jane`
starter: |
  # Read the name of the file, and then open it.
solution: |
  filename = input()
  visitor = input()
  answer = "Not on the list"
  with open(filename) as file:
      for line in file:
          if line.strip() == visitor:
              answer = "Welcome"
  print(answer)
mistake: |
  filename = input()
  visitor = input()
  answer = "Not on the list"
  with open(filename) as file:
      for line in file:
          if line == visitor:
              answer = "Welcome"
  print(answer)
files:
  party.txt: |
    Ada
    Samira
    Mary Jane
  dinner.txt: |
    Kenji
    Sam
    Freya
    Adam
values:
  file: {pick: ["party.txt", "dinner.txt"]}
  visitor: {pick: ["Ada", "Samira", "Sam", "Kenji", "Mary Jane", "Freya"]}
tests:
  - {stdin: "party.txt\nAda", stdout: "Welcome"}
  - {stdin: "party.txt\nSam", stdout: "Not on the list"}
  - {stdin: "party.txt\nMary Jane", stdout: "Welcome"}
  - {stdin: "dinner.txt\nSam", stdout: "Welcome", hidden: true}
  - {stdin: "dinner.txt\nAda", stdout: "Not on the list", hidden: true}
  - {stdin: "party.txt\nZoe", stdout: "Not on the list", hidden: true}
  - {stdin: "$file\n$visitor", hidden: true, times: 3}
hints:
  - How would you check the list by hand, one line at a time?
  - At what point can you be sure that the visitor is not on the list?
  - What exactly does one line of the file hold, including anything that you cannot see?
