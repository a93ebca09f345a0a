title: Doubling pondweed
prompt: |
  A patch of pondweed covers `area` square metres, and doubles every day.
  Write `days_to_cover(area, pond)`, which returns how many days pass until it covers at least `pond` square metres. `area` is at least 1.
solution: |
  def days_to_cover(area, pond):
      days = 0
      while area < pond:
          area = area * 2
          days += 1
      return days
mistake: |
  def days_to_cover(area, pond):
      days = 0
      if area < pond:
          area = area * 2
          days += 1
      return days
values:
  area: {between: [1, 9]}
  pond: {between: [50, 900]}
tests:
  - {call: "days_to_cover(1, 8)", expect: "3"}
  - {call: "days_to_cover(5, 9)", expect: "1"}
  - {call: "days_to_cover(10, 10)", expect: "0"}
  - {call: "days_to_cover(1, 9)", expect: "4", hidden: true}
  - {call: "days_to_cover(12, 10)", expect: "0", hidden: true}
  - {call: "days_to_cover($area, $pond)", hidden: true, times: 4}
hints:
  - For `days_to_cover(1, 8)`, how large is the patch after each day?
  - How many times does the patch double in your program for that example?
  - Run your program with `print(area)` just under the line that doubles it. The first example should show 2, 4 and 8. Which of those appear, and where does Python go after the last one?
