title: Quiz result
prompt: |
  Two whole numbers are typed, one on each line: the questions answered correctly, and then the questions asked.
  The percentage is the first divided by the second, times 100. Print it with exactly two digits after the point.
  For `7` and `8`, print exactly:

  `7 out of 8 is 87.50%`
starter: |
  # Read what is typed, and then print the answer.
solution: |
  right = int(input())
  asked = int(input())
  percent = right / asked * 100
  print(f"{right} out of {asked} is {percent:.2f}%")
mistake: |
  right = int(input())
  asked = int(input())
  percent = round(right / asked * 100, 2)
  print(f"{right} out of {asked} is {percent}%")
values:
  right: {between: [1, 12]}
  asked: {between: [12, 30]}
tests:
  - {stdin: "7\n8", stdout: "7 out of 8 is 87.50%"}
  - {stdin: "2\n3", stdout: "2 out of 3 is 66.67%"}
  - {stdin: "10\n10", stdout: "10 out of 10 is 100.00%", hidden: true}
  - {stdin: "0\n5", stdout: "0 out of 5 is 0.00%", hidden: true}
  - {stdin: "$right\n$asked", hidden: true, times: 3}
