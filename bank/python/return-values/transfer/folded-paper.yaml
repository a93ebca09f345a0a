title: Folded paper
prompt: |
  Each time a strip of paper is folded, it loses 1 cm to the crease, and what is left is then halved.
  Write `fold(length)`, whose answer is the length after one fold, ready to be folded again. `length` is at least 1.
solution: |
  def fold(length):
      return (length - 1) / 2
mistake: |
  def fold(length):
      print((length - 1) / 2)
values:
  length: {between: [20, 200]}
tests:
  - {call: "fold(10)", expect: "4.5"}
  - {call: "fold(fold($length))"}
  - {call: "fold(1)", expect: "0.0", hidden: true}
  - {call: "fold(fold(fold(15)))", expect: "1.0", hidden: true}
  - {call: "fold($length)", hidden: true, times: 3}
