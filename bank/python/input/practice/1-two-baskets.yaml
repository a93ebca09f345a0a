title: Two baskets
prompt: |
  Two whole numbers are typed, one on each line: the apples in one basket, and the apples in another.
  Print how many there are altogether. For `12` and `5`, print exactly:

  `Apples: 17`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  first = int(input())
  second = int(input())
  print("Apples:", first + second)
mistake: |
  first = input()
  second = input()
  print("Apples:", first + second)
values:
  apples: {between: [1, 60]}
tests:
  - {stdin: "12\n5", stdout: "Apples: 17"}
  - {stdin: "3\n4", stdout: "Apples: 7"}
  - {stdin: "0\n30", stdout: "Apples: 30", hidden: true}
  - {stdin: "$apples\n$apples", hidden: true, times: 3}
hints:
  - How many lines are typed, and where does your program keep each one?
  - What kind of value does your program get when a line is typed?
  - What does adding do to two numbers, and what does it do to two pieces of text?
