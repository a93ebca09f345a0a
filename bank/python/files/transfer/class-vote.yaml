title: Class vote
prompt: |
  Two lines are typed: the name of a file that has one vote on each line, and then a candidate's name.
  Print how many lines are exactly that name. Get the lines with `readlines`.
  The file `captain.txt` holds:

  `Ann`

  `Leo`

  `Anna`

  `Ann`

  `Mary Ann`

  For `captain.txt` and `Ann`, print exactly:

  `Votes: 2`
uses: [readlines()]
starter: |
  # Read the name of the file, and then open it.
solution: |
  filename = input()
  candidate = input()
  with open(filename) as file:
      ballots = file.readlines()
  votes = 0
  for ballot in ballots:
      if ballot.strip() == candidate:
          votes += 1
  print("Votes:", votes)
mistake: |
  filename = input()
  candidate = input()
  with open(filename) as file:
      ballots = file.readlines()
  votes = 0
  for ballot in ballots:
      if ballot == candidate:
          votes += 1
  print("Votes:", votes)
files:
  captain.txt: |
    Ann
    Leo
    Anna
    Ann
    Mary Ann
  council.txt: |
    Leo
    Leon
    Mary Ann
    Leo
    Ann
    Anna
    Leon
    Mary Ann
    Leo
values:
  file: {pick: ["captain.txt", "council.txt"]}
  candidate: {pick: ["Ann", "Anna", "Mary Ann", "Leo", "Leon"]}
tests:
  - {stdin: "captain.txt\nAnn", stdout: "Votes: 2"}
  - {stdin: "captain.txt\nLeon", stdout: "Votes: 0"}
  - {stdin: "council.txt\nLeo", stdout: "Votes: 3", hidden: true}
  - {stdin: "council.txt\nMary Ann", stdout: "Votes: 2", hidden: true}
  - {stdin: "council.txt\nAnn", stdout: "Votes: 1", hidden: true}
  - {stdin: "$file\n$candidate", hidden: true, times: 3}
