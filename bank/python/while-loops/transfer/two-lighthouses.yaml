title: Two lighthouses
prompt: |
  Two lighthouses flash together at second 0. After that, one flashes every `north` seconds and the other every `south` seconds.
  Write `next_together(north, south)`, which returns the next second at which they flash together. Both are whole numbers from 1 to 30.
  Use a `while` loop.
uses: [while]
solution: |
  def next_together(north, south):
      second = north
      while second % south != 0:
          second += north
      return second
mistake: |
  def next_together(north, south):
      second = north
      if second % south != 0:
          second += north
      return second
values:
  north: {between: [3, 15]}
  south: {between: [4, 15]}
tests:
  - {call: "next_together(4, 6)", expect: "12"}
  - {call: "next_together($north, $south)"}
  - {call: "next_together(5, 5)", expect: "5", hidden: true}
  - {call: "next_together(1, 7)", expect: "7", hidden: true}
  - {call: "next_together(9, 3)", expect: "9", hidden: true}
  - {call: "next_together(29, 30)", expect: "870", hidden: true}
  - {call: "next_together(1, 1)", expect: "1", hidden: true}
  - {call: "next_together($north, $south)", hidden: true, times: 3}
