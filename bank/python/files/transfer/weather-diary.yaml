title: Weather diary
prompt: |
  Two lines are typed: the name of a file, and then a kind of weather. Each line of the file has a day, a comma and that day's weather.
  Print each day that had exactly that weather on a line of its own, in the order of the file, and then how many there were.
  Get the lines with `readlines`.
  The file `april.csv` holds:

  `Monday,rain`

  `Tuesday,sun`

  `Wednesday,light rain`

  `Thursday,rain`

  For `april.csv` and `rain`, print exactly:

  `Monday`

  `Thursday`

  `Days: 2`
uses: [readlines()]
starter: |
  # Read the name of the file, and then open it.
solution: |
  filename = input()
  wanted = input()
  days = 0
  with open(filename) as file:
      for line in file.readlines():
          day, weather = line.strip().split(",")
          if weather == wanted:
              print(day)
              days += 1
  print("Days:", days)
mistake: |
  filename = input()
  wanted = input()
  days = 0
  with open(filename) as file:
      for line in file.readlines():
          day, weather = line.split(",")
          if weather == wanted:
              print(day)
              days += 1
  print("Days:", days)
files:
  april.csv: |
    Monday,rain
    Tuesday,sun
    Wednesday,light rain
    Thursday,rain
  october.csv: |
    Monday,fog
    Tuesday,fog
    Wednesday,sun
    Thursday,sun and cloud
    Friday,light rain
    Saturday,fog
    Sunday,rain
values:
  file: {pick: ["april.csv", "october.csv"]}
  weather: {pick: ["rain", "light rain", "sun", "sun and cloud", "fog"]}
tests:
  - {stdin: "april.csv\nrain", stdout: "Monday\nThursday\nDays: 2"}
  - {stdin: "april.csv\nfog", stdout: "Days: 0"}
  - {stdin: "october.csv\nsun", stdout: "Wednesday\nDays: 1", hidden: true}
  - {stdin: "october.csv\nfog", stdout: "Monday\nTuesday\nSaturday\nDays: 3", hidden: true}
  - {stdin: "october.csv\nlight rain", stdout: "Friday\nDays: 1", hidden: true}
  - {stdin: "$file\n$weather", hidden: true, times: 3}
