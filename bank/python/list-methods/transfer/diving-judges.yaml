title: Diving judges
prompt: |
  A dive gets at least three marks. One highest mark and one lowest mark are dropped, and the rest are added up.
  Write `dive_score(marks)`, which returns the score. You may change the list. `sum(numbers)` adds up a list.
  Use the list method `sort`.
uses: [sort()]
solution: |
  def dive_score(marks):
      marks.sort()
      return sum(marks[1:-1])
mistake: |
  def dive_score(marks):
      marks = marks.sort()
      return sum(marks[1:-1])
values:
  marks: {between: [1, 10], count: [4, 7]}
tests:
  - {call: "dive_score([7, 9, 5, 8])", expect: "15"}
  - {call: "dive_score($marks)"}
  - {call: "dive_score([6, 6, 6])", expect: "6", hidden: true}
  - {call: "dive_score([10, 2, 10, 2, 3])", expect: "15", hidden: true}
  - {call: "dive_score($marks)", hidden: true, times: 3}
