title: Launch countdown
prompt: |
  A launch announcer calls every number from `start` down to 1, and then says "Go!".
  Write `announce(start)`, which returns the whole call as one piece of text, with a space after each number.
  `start` is at least 1.
  Use `range`.
uses: [range]
solution: |
  def announce(start):
      call = ""
      for second in range(start, 0, -1):
          call = call + str(second) + " "
      return call + "Go!"
mistake: |
  def announce(start):
      call = ""
      for second in range(start, 1, -1):
          call = call + str(second) + " "
      return call + "Go!"
values:
  short: {between: [4, 7]}
  long: {between: [8, 30]}
tests:
  - {call: "announce(3)", expect: '"3 2 1 Go!"'}
  - {call: "announce($short)"}
  - {call: "announce(1)", expect: '"1 Go!"', hidden: true}
  - {call: "announce(2)", expect: '"2 1 Go!"', hidden: true}
  - {call: "announce(11)", expect: '"11 10 9 8 7 6 5 4 3 2 1 Go!"', hidden: true}
  - {call: "announce($long)", hidden: true, times: 3}
