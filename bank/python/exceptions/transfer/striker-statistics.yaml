title: Striker statistics
prompt: |
  Three whole numbers are typed, one on each line: a player's shots, goals and matches.
  Print shots per goal, and then goals per match, each with one digit after the point, as in `Shots per goal: 4.5`.
  In place of a line that would divide by zero, print `No figure`. For `6`, `0` and `2`, print exactly:

  `No figure`

  `Goals per match: 0.0`

  Use `try` and `except`.
uses: [try]
starter: |
  # Read what is typed, and be ready for it to go wrong.
solution: |
  shots = int(input())
  goals = int(input())
  matches = int(input())
  try:
      print(f"Shots per goal: {shots / goals:.1f}")
  except ZeroDivisionError:
      print("No figure")
  try:
      print(f"Goals per match: {goals / matches:.1f}")
  except ZeroDivisionError:
      print("No figure")
mistake: |
  shots = int(input())
  goals = int(input())
  matches = int(input())
  try:
      print(f"Shots per goal: {shots / goals:.1f}")
      print(f"Goals per match: {goals / matches:.1f}")
  except ZeroDivisionError:
      print("No figure")
values:
  shots: {between: [6, 40]}
  goals: {between: [0, 5]}
  matches: {between: [1, 9]}
tests:
  - {stdin: "6\n0\n2", stdout: "No figure\nGoals per match: 0.0"}
  - {stdin: "9\n2\n4", stdout: "Shots per goal: 4.5\nGoals per match: 0.5"}
  - {stdin: "0\n0\n0", stdout: "No figure\nNo figure", hidden: true}
  - {stdin: "10\n3\n1", stdout: "Shots per goal: 3.3\nGoals per match: 3.0", hidden: true}
  - {stdin: "$shots\n$goals\n$matches", hidden: true, times: 3}
