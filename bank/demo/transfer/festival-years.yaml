title: Festival years
prompt: |
  A festival is held in every year that divides exactly by 4.
  Write `festivals(first, last)`, which returns a list of its years from `first` to `last`, counting both.
  Use `range`.
uses: [range]
solution: |
  def festivals(first, last):
      years = []
      for year in range(first, last + 1):
          if year % 4 == 0:
              years.append(year)
      return years
mistake: |
  def festivals(first, last):
      years = []
      for year in range(first, last):
          if year % 4 == 0:
              years.append(year)
      return years
values:
  first: {between: [2001, 2012]}
  last: {between: [2016, 2027]}
tests:
  - {call: "festivals($first, $last)", times: 2}
  - {call: "festivals(1990, 2000)", hidden: true}
  - {call: "festivals(2005, 2019)", expect: "[2008, 2012, 2016]", hidden: true}
  - {call: "festivals(2004, 2004)", expect: "[2004]", hidden: true}
  - {call: "festivals(2001, 2003)", expect: "[]", hidden: true}
  - {call: "festivals($first, $last)", hidden: true, times: 4}
