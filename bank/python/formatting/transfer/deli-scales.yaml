title: Deli scales
prompt: |
  Two lines are typed: the name of a food, and then its weight in whole grams. A kilogram is 1000 grams.
  Print a label with the weight in kilograms, with exactly three digits after the point.
  For `Olives` and `250`, print exactly:

  `Olives: 0.250 kg`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  food = input()
  grams = int(input())
  print(f"{food}: {grams / 1000:.3f} kg")
mistake: |
  food = input()
  grams = int(input())
  print(f"{food}: {round(grams / 1000, 3)} kg")
values:
  food: {pick: ["Feta", "Hummus", "Dates", "Walnuts"]}
  grams: {between: [40, 2500]}
tests:
  - {stdin: "Olives\n250", stdout: "Olives: 0.250 kg"}
  - {stdin: "Cheddar\n1234", stdout: "Cheddar: 1.234 kg"}
  - {stdin: "Rice\n9000", stdout: "Rice: 9.000 kg", hidden: true}
  - {stdin: "Saffron\n5", stdout: "Saffron: 0.005 kg", hidden: true}
  - {stdin: "$food\n$grams", hidden: true, times: 3}
