title: Date stamp
prompt: |
  A camera stamps each photo with eight digits: four for the year, two for the month and two for the day, such as `"20240315"`.
  Write `readable(stamp)`, which returns the date as day, month and year with slashes, such as `"15/03/2024"`.
  Use slices.
uses: [slice]
solution: |
  def readable(stamp):
      return stamp[6:8] + "/" + stamp[4:6] + "/" + stamp[0:4]
mistake: |
  def readable(stamp):
      return stamp[6:7] + "/" + stamp[4:5] + "/" + stamp[0:3]
values:
  stamp: {pick: ["19991231", "20010704", "20121109", "20180228", "20230617", "19870923"]}
tests:
  - {call: 'readable("20240315")', expect: '"15/03/2024"'}
  - {call: "readable($stamp)"}
  - {call: 'readable("20000101")', expect: '"01/01/2000"', hidden: true}
  - {call: 'readable("19751020")', expect: '"20/10/1975"', hidden: true}
  - {call: "readable($stamp)", hidden: true, times: 3}
