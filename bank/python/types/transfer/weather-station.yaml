title: Weather station
prompt: |
  A weather station sends each temperature as text, such as `"12.5"` or `"-3"`.
  Write `rise(dawn, noon)`, which returns how many degrees warmer it was at noon, as a number. It is negative if noon was colder.
starter: |
  def rise(dawn, noon):
      # Your lines go here.
      return answer
solution: |
  def rise(dawn, noon):
      answer = float(noon) - float(dawn)
      return answer
mistake: |
  def rise(dawn, noon):
      answer = noon - dawn
      return answer
values:
  dawn: {pick: ["-4.5", "-1", "0.5", "3", "7.25"]}
  noon: {pick: ["8", "11.5", "14.75", "19", "22.5"]}
tests:
  - {call: 'rise("4.5", "12")', expect: "7.5"}
  - {call: "rise($dawn, $noon)"}
  - {call: 'rise("5", "5")', expect: "0.0", hidden: true}
  - {call: 'rise("2", "-1.5")', expect: "-3.5", hidden: true}
  - {call: 'rise("-4.25", "-1")', expect: "3.25", hidden: true}
  - {call: "rise($dawn, $noon)", hidden: true, times: 3}
