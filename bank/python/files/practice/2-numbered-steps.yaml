title: Numbered steps
prompt: |
  The name of a file is typed. It has one step of a recipe on each line.
  Print every step with its number, a full stop and a space in front, and with no blank lines.
  The file `tea.txt` holds:

  `Boil the water`

  `Add the tea`

  `Wait`

  For `tea.txt`, print exactly:

  `1. Boil the water`

  `2. Add the tea`

  `3. Wait`
starter: |
  # Read the name of the file, and then open it.
solution: |
  filename = input()
  number = 0
  with open(filename) as file:
      for line in file:
          number += 1
          print(f"{number}. {line.strip()}")
mistake: |
  filename = input()
  number = 0
  with open(filename) as file:
      for line in file:
          number += 1
          print(f"{number}. {line}")
files:
  tea.txt: |
    Boil the water
    Add the tea
    Wait
  toast.txt: |
    Slice the bread
    Toast it
    Spread the butter
    Cut it in half
  rice.txt: |
    Rinse the rice
    Simmer it
  apple.txt: |
    Wash the apple
values:
  file: {pick: ["tea.txt", "toast.txt", "rice.txt", "apple.txt"]}
tests:
  - {stdin: "tea.txt", stdout: "1. Boil the water\n2. Add the tea\n3. Wait"}
  - {stdin: "apple.txt", stdout: "1. Wash the apple", hidden: true}
  - {stdin: "$file", hidden: true, times: 3}
hints:
  - What does your program need to remember from one line of the file to the next?
  - How many lines should be printed for the example, and how many does your program print?
  - Which characters are in the first line of the file, including any that you cannot see?
