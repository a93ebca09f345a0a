title: Best throw
prompt: |
  A judge types the lengths of an athlete's two throws, in whole metres, and they arrive as text.
  Write `result_line(first, second)`, which returns text such as `"Best: 31 m"` for the longer throw.
  `max(a, b)` gives the greater of two values.
starter: |
  def result_line(first, second):
      # Your lines go here.
      return line
solution: |
  def result_line(first, second):
      best = max(int(first), int(second))
      line = "Best: " + str(best) + " m"
      return line
mistake: |
  def result_line(first, second):
      best = max(first, second)
      line = "Best: " + best + " m"
      return line
values:
  short: {pick: ["6", "7", "8", "9"]}
  long: {pick: ["11", "14", "23", "38", "52"]}
tests:
  - {call: 'result_line("28", "31")', expect: '"Best: 31 m"'}
  - {call: "result_line($short, $long)"}
  - {call: 'result_line("100", "99")', expect: '"Best: 100 m"', hidden: true}
  - {call: 'result_line("5", "5")', expect: '"Best: 5 m"', hidden: true}
  - {call: 'result_line("9", "10")', expect: '"Best: 10 m"', hidden: true}
  - {call: "result_line($long, $short)", hidden: true, times: 2}
  - {call: "result_line($long, $long)", hidden: true, times: 2}
