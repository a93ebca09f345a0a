title: Oven dial
prompt: |
  To turn a Fahrenheit temperature into Celsius, take away 32, multiply by 5 and divide by 9.
  Write `to_celsius(fahrenheit)`, which returns the Celsius temperature without rounding it.
starter: |
  def to_celsius(fahrenheit):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def to_celsius(fahrenheit):
      answer = (fahrenheit - 32) * 5 / 9
      return answer
mistake: |
  def to_celsius(fahrenheit):
      answer = fahrenheit - 32 * 5 / 9
      return answer
values:
  neat: {pick: [302, 320, 338, 356, 392, 428]}
  any: {between: [0, 500]}
tests:
  - {call: "to_celsius(212)", expect: "100.0"}
  - {call: "to_celsius($neat)"}
  - {call: "to_celsius(32)", expect: "0.0", hidden: true}
  - {call: "to_celsius(-40)", expect: "-40.0", hidden: true}
  - {call: "to_celsius(100)", expect: "37.7777777778", hidden: true}
  - {call: "to_celsius($any)", hidden: true, times: 3}
