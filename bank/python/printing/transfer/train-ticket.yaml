title: Train ticket
prompt: |
  The first lines store a `coach` number and a `seat` number. Print one line for the ticket.
  For `4` and `27`, it is exactly:

  `Coach 4, seat 27`

  Give `print` the pieces with commas between them, and match every space.
starter: |
  coach = int(input())
  seat = int(input())
  # Your lines go here.
solution: |
  coach = int(input())
  seat = int(input())
  print("Coach ", coach, ", seat ", seat, sep="")
mistake: |
  coach = int(input())
  seat = int(input())
  print("Coach ", coach, ", seat ", seat)
values:
  coach: {between: [1, 12]}
  seat: {between: [13, 80]}
tests:
  - {stdin: "4\n27", stdout: "Coach 4, seat 27"}
  - {stdin: "11\n3", stdout: "Coach 11, seat 3", hidden: true}
  - {stdin: "$coach\n$seat", hidden: true, times: 3}
