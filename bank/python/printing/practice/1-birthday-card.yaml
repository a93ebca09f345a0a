title: Birthday card
prompt: |
  The first lines store a person's `name` and `age`. Print one line for their birthday card.
  For `Ada` and `12`, it is exactly:

  `Ada is 12 today`

  Give `print` the pieces with commas between them, and match every space.
starter: |
  name = input()
  age = int(input())
  # Your lines go here.
solution: |
  name = input()
  age = int(input())
  print(name, "is", age, "today")
mistake: |
  name = input()
  age = int(input())
  print(name, " is ", age, " today")
values:
  name: {pick: ["Imani", "Mateo", "Priya", "Yusuf", "Freya", "Kenji"]}
  age: {between: [13, 90]}
tests:
  - {stdin: "Ada\n12", stdout: "Ada is 12 today"}
  - {stdin: "Bo\n7", stdout: "Bo is 7 today"}
  - {stdin: "Mary Jane\n40", stdout: "Mary Jane is 40 today", hidden: true}
  - {stdin: "$name\n$age", hidden: true, times: 3}
hints:
  - Which parts of the line are the same for everyone, and which come from a variable?
  - Which of those parts need quotes, and which must not have them?
  - How many spaces are there between the words of the example, and how many in your output?
