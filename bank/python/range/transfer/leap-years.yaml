title: Leap years
prompt: |
  A year is a leap year if it divides exactly by 4, except that a year which divides by 100 must also divide by 400.
  An archive holds a diary for every year from `oldest` to `newest`.
  Write `leap_diaries(oldest, newest)`, which returns how many of the diaries are for leap years. There is at least one diary.
  Use `range`.
uses: [range]
solution: |
  def leap_diaries(oldest, newest):
      leaps = 0
      for year in range(oldest, newest + 1):
          if year % 400 == 0 or (year % 4 == 0 and year % 100 != 0):
              leaps += 1
      return leaps
mistake: |
  def leap_diaries(oldest, newest):
      leaps = 0
      for year in range(oldest, newest):
          if year % 400 == 0 or (year % 4 == 0 and year % 100 != 0):
              leaps += 1
      return leaps
values:
  oldest: {between: [1880, 1975]}
  newest: {between: [1976, 2024]}
tests:
  - {call: "leap_diaries(2011, 2020)", expect: "3"}
  - {call: "leap_diaries($oldest, $newest)"}
  - {call: "leap_diaries(2000, 2000)", expect: "1", hidden: true}
  - {call: "leap_diaries(1896, 1904)", expect: "2", hidden: true}
  - {call: "leap_diaries(2021, 2023)", expect: "0", hidden: true}
  - {call: "leap_diaries(1997, 2003)", expect: "1", hidden: true}
  - {call: "leap_diaries(2000, 2003)", expect: "1", hidden: true}
  - {call: "leap_diaries(1997, 2000)", expect: "1", hidden: true}
  - {call: "leap_diaries(1800, 1800)", expect: "0", hidden: true}
  - {call: "leap_diaries(1600, 1600)", expect: "1", hidden: true}
  - {call: "leap_diaries($oldest, $newest)", hidden: true, times: 3}
