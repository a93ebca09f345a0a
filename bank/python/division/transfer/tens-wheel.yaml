title: The tens wheel
prompt: |
  A turnstile counts visitors on a row of wheels, one for each digit. After 472 visitors, the tens wheel shows 7.
  Write `tens_wheel(visitors)`, which returns the digit on the tens wheel, as a whole number. Below 10 visitors it shows 0.
  Use division.
uses: [division]
starter: |
  def tens_wheel(visitors):
      answer = 0  # Put your calculation in place of the 0.
      return answer
solution: |
  def tens_wheel(visitors):
      answer = visitors // 10 % 10
      return answer
mistake: |
  def tens_wheel(visitors):
      answer = visitors / 10 % 10
      return answer
values:
  visitors: {between: [101, 9999]}
tests:
  - {call: "tens_wheel(472)", expect: "7"}
  - {call: "tens_wheel($visitors)"}
  - {call: "tens_wheel(8)", expect: "0", hidden: true}
  - {call: "tens_wheel(90)", expect: "9", hidden: true}
  - {call: "tens_wheel(1305)", expect: "0", hidden: true}
  - {call: "str(tens_wheel(250))", expect: '"5"', hidden: true}
  - {call: "tens_wheel($visitors)", hidden: true, times: 3}
