title: Game settings
prompt: |
  A game starts with 3 lives, a speed of 1.0 and level 1. Three lines are typed to change those, in that order.
  Lives and level must be whole numbers, and speed may have a decimal point. A line that cannot be read leaves its own setting as it was.
  Print only the final settings, with the speed as Python shows a float. For `lots`, `2.5` and `4`, print exactly:

  `Lives 3, speed 2.5, level 4`

  Use `try` and `except`.
uses: [try]
starter: |
  # Read what is typed, and be ready for it to go wrong.
solution: |
  lives = 3
  speed = 1.0
  level = 1
  try:
      lives = int(input())
  except ValueError:
      pass
  try:
      speed = float(input())
  except ValueError:
      pass
  try:
      level = int(input())
  except ValueError:
      pass
  print(f"Lives {lives}, speed {speed}, level {level}")
mistake: |
  lives = 3
  speed = 1.0
  level = 1
  try:
      lives = int(input())
      speed = float(input())
      level = int(input())
  except ValueError:
      pass
  print(f"Lives {lives}, speed {speed}, level {level}")
values:
  whole: {pick: [2, 5, 7, 9, "many", "top"]}
  speed: {pick: [0.5, 1.5, 3.25, "fast"]}
tests:
  - {stdin: "lots\n2.5\n4", stdout: "Lives 3, speed 2.5, level 4"}
  - {stdin: "5\n2\n8", stdout: "Lives 5, speed 2.0, level 8"}
  - {stdin: "6\nslow\n2", stdout: "Lives 6, speed 1.0, level 2", hidden: true}
  - {stdin: "a\nb\nc", stdout: "Lives 3, speed 1.0, level 1", hidden: true}
  - {stdin: "2.5\n0.5\n1.5", stdout: "Lives 3, speed 0.5, level 1", hidden: true}
  - {stdin: "$whole\n$speed\n$whole", hidden: true, times: 3}
