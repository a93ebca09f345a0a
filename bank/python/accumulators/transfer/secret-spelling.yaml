title: Secret spelling
prompt: |
  In a club's secret writing, every character is written twice and followed by a dot.
  Write `encode(message)`, which returns the secret form of a message. An empty message stays empty.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def encode(message):
      secret = ""
      for character in message:
          secret += character * 2 + "."
      return secret
mistake: |
  def encode(message):
      for character in message:
          secret = ""
          secret += character * 2 + "."
      return secret
values:
  message: {pick: [meet, noon, attic, torch, map, river]}
tests:
  - {call: 'encode("hi")', expect: '"hh.ii."'}
  - {call: "encode($message)"}
  - {call: 'encode("")', expect: '""', hidden: true}
  - {call: 'encode("a b")', expect: '"aa.  .bb."', hidden: true}
  - {call: 'encode("Anna")', expect: '"AA.nn.nn.aa."', hidden: true}
  - {call: "encode($message)", hidden: true, times: 3}
