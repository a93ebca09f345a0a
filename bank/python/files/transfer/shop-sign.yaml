title: Shop sign
prompt: |
  Two lines are typed: the name of a file that holds the words of a sign, and then the whole-number price of painting one character.
  Letters and the spaces between words are paid for, and nothing else is. Print the cost of each line, and then the total.
  Get the lines with `readlines`.
  The file `bakery.txt` holds:

  `Fresh bread`

  `Cakes`

  For `bakery.txt` and `2`, print exactly:

  `Cost: 22`

  `Cost: 10`

  `Total: 32`
uses: [readlines()]
starter: |
  # Read the name of the file, and then open it.
solution: |
  filename = input()
  price = int(input())
  total = 0
  with open(filename) as file:
      for line in file.readlines():
          cost = len(line.strip()) * price
          print("Cost:", cost)
          total += cost
  print("Total:", total)
mistake: |
  filename = input()
  price = int(input())
  total = 0
  with open(filename) as file:
      for line in file.readlines():
          cost = len(line) * price
          print("Cost:", cost)
          total += cost
  print("Total:", total)
files:
  bakery.txt: |
    Fresh bread
    Cakes
  bikes.txt: |
    Bikes
    Sold and let
    Open daily
  cafe.txt: |
    Cafe
values:
  file: {pick: ["bakery.txt", "bikes.txt", "cafe.txt"]}
  price: {between: [2, 15]}
tests:
  - {stdin: "bakery.txt\n2", stdout: "Cost: 22\nCost: 10\nTotal: 32"}
  - {stdin: "cafe.txt\n3", stdout: "Cost: 12\nTotal: 12", hidden: true}
  - {stdin: "bikes.txt\n1", stdout: "Cost: 5\nCost: 12\nCost: 10\nTotal: 27", hidden: true}
  - {stdin: "$file\n$price", hidden: true, times: 3}
