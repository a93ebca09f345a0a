title: Next birthday
prompt: |
  A name is typed, and then on the next line that person's age, a whole number.
  Print how old they will be on their next birthday. For `Ada` and `12`, print exactly:

  `Ada will be 13`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  name = input()
  age = int(input())
  print(name, "will be", age + 1)
mistake: |
  name = input()
  age = input()
  print(name, "will be", age + 1)
values:
  name: {pick: ["Imani", "Mateo", "Priya", "Yusuf", "Freya", "Kenji"]}
  age: {between: [14, 80]}
tests:
  - {stdin: "Ada\n12", stdout: "Ada will be 13"}
  - {stdin: "Bo\n9", stdout: "Bo will be 10"}
  - {stdin: "Mary Jane\n99", stdout: "Mary Jane will be 100", hidden: true}
  - {stdin: "$name\n$age", hidden: true, times: 3}
hints:
  - In which order are the two lines typed?
  - Which of the two typed values do you need to calculate with?
  - What kind of value is the age at the moment when it is read, and what kind does the calculation need?
