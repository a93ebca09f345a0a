title: Padded ticket
prompt: |
  A raffle prints ticket codes with the pattern `"-="` in front, as many whole times as it takes to make the code at least `width` characters long.
  Write `padded(code, width)`, which returns the printed text. A code that is long enough already is left alone. `len(text)` gives the length of a text.
  Use a `while` loop.
uses: [while]
solution: |
  def padded(code, width):
      while len(code) < width:
          code = "-=" + code
      return code
mistake: |
  def padded(code, width):
      if len(code) < width:
          code = "-=" + code
      return code
values:
  code: {pick: [B4, K19, Z, M207, T88]}
  width: {between: [7, 16]}
tests:
  - {call: 'padded("A7", 7)', expect: '"-=-=-=A7"'}
  - {call: "padded($code, $width)"}
  - {call: 'padded("ABCD", 4)', expect: '"ABCD"', hidden: true}
  - {call: 'padded("ABCD", 2)', expect: '"ABCD"', hidden: true}
  - {call: 'padded("", 4)', expect: '"-=-="', hidden: true}
  - {call: 'padded("ABC", 4)', expect: '"-=ABC"', hidden: true}
  - {call: "padded($code, $width)", hidden: true, times: 3}
