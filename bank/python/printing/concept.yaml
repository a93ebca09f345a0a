title: Printing
order: -5
misconception: comma-adds-no-space
explanation: |
  `print` shows what is between its brackets, and then starts a new line. Text goes in quotes, and a variable's name does not.
  Commas separate the values to show, and `print` puts one space between them: if `age` holds 9, `print("Age", age)` shows `Age 9`.
  `sep` chooses something else to put between them: `print(1, 2, sep="-")` shows `1-2`, and `print(5, "kg", sep="")` shows `5kg`.
  The first lines of each problem are written for you. They store what is typed in variables, ready for you to print.
