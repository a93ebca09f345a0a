title: Stopwatch seconds
prompt: |
  A stopwatch reports a lap as two pieces of text, such as `"02"` minutes and `"05"` seconds.
  Write `lap_seconds(minutes, seconds)`, which returns the length of the lap as a number of seconds.
starter: |
  def lap_seconds(minutes, seconds):
      # Your lines go here.
      return answer
solution: |
  def lap_seconds(minutes, seconds):
      answer = int(minutes) * 60 + int(seconds)
      return answer
mistake: |
  def lap_seconds(minutes, seconds):
      answer = minutes * 60 + seconds
      return answer
values:
  minutes: {pick: ["01", "03", "04", "07", "12"]}
  seconds: {pick: ["00", "09", "17", "30", "48"]}
tests:
  - {call: 'lap_seconds("02", "05")', expect: "125"}
  - {call: "lap_seconds($minutes, $seconds)"}
  - {call: 'lap_seconds("00", "00")', expect: "0", hidden: true}
  - {call: 'lap_seconds("10", "59")', expect: "659", hidden: true}
  - {call: "lap_seconds($minutes, $seconds)", hidden: true, times: 3}
