title: Archery score
prompt: |
  An arrow scores 10 points if it lands within 5 cm of the centre, 5 points if it is further out but within 20 cm,
  and 1 point if it is further still but within 40 cm. Beyond that it scores nothing. An arrow exactly on a line gets the higher score.
  Write `after_arrow(score, distance)`, which returns the archer's new score.
  Use `elif`.
uses: [elif]
solution: |
  def after_arrow(score, distance):
      if distance <= 5:
          score = score + 10
      elif distance <= 20:
          score = score + 5
      elif distance <= 40:
          score = score + 1
      return score
mistake: |
  def after_arrow(score, distance):
      if distance <= 5:
          score = score + 10
      if distance <= 20:
          score = score + 5
      if distance <= 40:
          score = score + 1
      return score
values:
  score: {between: [10, 80]}
  distance: {between: [0, 50]}
tests:
  - {call: "after_arrow(30, 12)", expect: "35"}
  - {call: "after_arrow($score, $distance)"}
  - {call: "after_arrow(0, 5)", expect: "10", hidden: true}
  - {call: "after_arrow(3, 20)", expect: "8", hidden: true}
  - {call: "after_arrow(7, 40)", expect: "8", hidden: true}
  - {call: "after_arrow(7, 41)", expect: "7", hidden: true}
  - {call: "after_arrow(4, 0)", expect: "14", hidden: true}
  - {call: "after_arrow(4, 4)", expect: "14", hidden: true}
  - {call: "after_arrow(4, 5.5)", expect: "9", hidden: true}
  - {call: "after_arrow(4, 6)", expect: "9", hidden: true}
  - {call: "after_arrow(3, 20.5)", expect: "4", hidden: true}
  - {call: "after_arrow(3, 21)", expect: "4", hidden: true}
  - {call: "after_arrow(7, 39)", expect: "8", hidden: true}
  - {call: "after_arrow(7, 40.5)", expect: "7", hidden: true}
  - {call: "after_arrow($score, $distance)", hidden: true, times: 3}
