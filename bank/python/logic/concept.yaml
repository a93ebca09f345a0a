title: And, or, not
order: 7
misconception: or-shares-comparison
explanation: |
  `and` is true when both of its sides are true, `or` is true when at least one is, and `not` turns true into false and back.
  Each side is worked out on its own, so each must be a complete condition, as in `age < 5 or age > 65`.
  A bare value does not borrow a comparison from the other side: any number but 0, and any text but `""`, simply counts as true.
