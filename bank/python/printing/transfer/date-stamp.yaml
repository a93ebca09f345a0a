title: Date stamp
prompt: |
  The first lines store a `day`, a `month` and a `year`. Print one line for a library's date stamp.
  For `14`, `3` and `2031`, it is exactly:

  `Due back 14/3/2031`

  Give `print` the pieces with commas between them, and match every space.
starter: |
  day = int(input())
  month = int(input())
  year = int(input())
  # Your lines go here.
solution: |
  day = int(input())
  month = int(input())
  year = int(input())
  print("Due back ", day, "/", month, "/", year, sep="")
mistake: |
  day = int(input())
  month = int(input())
  year = int(input())
  print("Due back ", day, "/", month, "/", year)
values:
  day: {between: [1, 28]}
  month: {between: [1, 12]}
  year: {between: [2030, 2045]}
tests:
  - {stdin: "14\n3\n2031", stdout: "Due back 14/3/2031"}
  - {stdin: "1\n12\n2040", stdout: "Due back 1/12/2040", hidden: true}
  - {stdin: "$day\n$month\n$year", hidden: true, times: 3}
