title: Film length
prompt: |
  A cinema lists the length of each film in hours and minutes, so 135 minutes is 2 hours and 15 minutes.
  Finish `film_length(total)`, where `total` is a whole number of minutes, so that `hours` and `minutes` hold the two parts, as whole numbers.
  Use division.
uses: [division]
starter: |
  def film_length(total):
      # Your lines go here.
      return hours, minutes
solution: |
  def film_length(total):
      hours = total // 60
      minutes = total % 60
      return hours, minutes
mistake: |
  def film_length(total):
      hours = total / 60
      minutes = total % 60
      return hours, minutes
values:
  total: {between: [61, 230]}
tests:
  - {call: "film_length(135)", expect: "(2, 15)"}
  - {call: "film_length($total)"}
  - {call: "film_length(59)", expect: "(0, 59)", hidden: true}
  - {call: "film_length(120)", expect: "(2, 0)", hidden: true}
  - {call: "film_length(0)", expect: "(0, 0)", hidden: true}
  - {call: "str(film_length(190))", expect: '"(3, 10)"', hidden: true}
  - {call: "film_length($total)", hidden: true, times: 3}
