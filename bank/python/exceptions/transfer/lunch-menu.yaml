title: Lunch menu
prompt: |
  Two file names are typed, one on each line: one for the main course, and then one for the dessert. A file holds one line, the name of a dish.
  Print `Main: ` and the first dish, and then `Dessert: ` and the second. In place of a line whose file does not exist, print `Sold out`.
  There is no `pie.txt`, and `cake.txt` holds `Lemon cake`, so for those two print exactly:

  `Sold out`

  `Dessert: Lemon cake`

  Use `try` and `except`.
uses: [try]
starter: |
  # Read what is typed, and be ready for it to go wrong.
solution: |
  main = input()
  dessert = input()
  try:
      with open(main) as file:
          print("Main:", file.read().strip())
  except FileNotFoundError:
      print("Sold out")
  try:
      with open(dessert) as file:
          print("Dessert:", file.read().strip())
  except FileNotFoundError:
      print("Sold out")
mistake: |
  main = input()
  dessert = input()
  try:
      with open(main) as file:
          print("Main:", file.read().strip())
      with open(dessert) as file:
          print("Dessert:", file.read().strip())
  except FileNotFoundError:
      print("Sold out")
files:
  curry.txt: |
    Lentil curry
  pasta.txt: |
    Tomato pasta
  cake.txt: |
    Lemon cake
  fruit.txt: |
    Fruit salad
values:
  main: {pick: ["curry.txt", "pasta.txt", "stew.txt"]}
  dessert: {pick: ["cake.txt", "fruit.txt", "jelly.txt"]}
tests:
  - {stdin: "pie.txt\ncake.txt", stdout: "Sold out\nDessert: Lemon cake"}
  - {stdin: "curry.txt\ncake.txt", stdout: "Main: Lentil curry\nDessert: Lemon cake"}
  - {stdin: "pasta.txt\njelly.txt", stdout: "Main: Tomato pasta\nSold out", hidden: true}
  - {stdin: "stew.txt\ntart.txt", stdout: "Sold out\nSold out", hidden: true}
  - {stdin: "soup.txt\nfruit.txt", stdout: "Sold out\nDessert: Fruit salad", hidden: true}
  - {stdin: "$main\n$dessert", hidden: true, times: 3}
