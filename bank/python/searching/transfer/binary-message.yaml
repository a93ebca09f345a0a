title: Binary message
prompt: |
  A radio message should hold only the characters `0` and `1`.
  Write `inspect(message)`, which returns `"ok"` if it does, and otherwise names the first stray character, as in `"stray x"`. An empty message is ok.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def inspect(message):
      for character in message:
          if character != "0" and character != "1":
              return "stray " + character
      return "ok"
mistake: |
  def inspect(message):
      for character in message:
          if character != "0" and character != "1":
              return "stray " + character
          else:
              return "ok"
values:
  message: {pick: ["1102", "0a1b", "111000", "10o01", "0011z", "01", "1l10"]}
tests:
  - {call: 'inspect("10x1")', expect: '"stray x"'}
  - {call: 'inspect("0110")', expect: '"ok"'}
  - {call: "inspect($message)"}
  - {call: 'inspect("")', expect: '"ok"', hidden: true}
  - {call: 'inspect("0178")', expect: '"stray 7"', hidden: true}
  - {call: 'inspect("q0")', expect: '"stray q"', hidden: true}
  - {call: 'inspect("10 1")', expect: '"stray  "', hidden: true}
  - {call: 'inspect("1-0")', expect: '"stray -"', hidden: true}
  - {call: 'inspect("112")', expect: '"stray 2"', hidden: true}
  - {call: 'inspect("0z1a")', expect: '"stray z"', hidden: true}
  - {call: "inspect($message)", hidden: true, times: 3}
