title: Peeling brackets
prompt: |
  A label has been wrapped in pairs of round brackets, as in `"((tea))"`. A pair is a `(` at the very start together with a `)` at the very end.
  Write `peel(label)`, which returns the label once no such pair is left. Use recursion, with no loop.
recursive: true
solution: |
  def peel(label):
      if len(label) >= 2 and label[0] == "(" and label[-1] == ")":
          return peel(label[1:-1])
      return label
mistake: |
  def peel(label):
      if len(label) >= 2 and label[0] == "(" and label[-1] == ")":
          peel(label[1:-1])
      return label
values:
  label: {pick: ["(jam)", "((rice))", "(((oats)))", "((figs)", "((salt)))", "((((nuts))))"]}
tests:
  - {call: 'peel("((tea))")', expect: '"tea"'}
  - {call: 'peel("((a)")', expect: '"(a"'}
  - {call: "peel($label)"}
  - {call: 'peel("")', expect: '""', hidden: true}
  - {call: 'peel("(())")', expect: '""', hidden: true}
  - {call: 'peel("milk)")', expect: '"milk)"', hidden: true}
  - {call: 'peel("(")', expect: '"("', hidden: true}
  - {call: 'peel("()")', expect: '""', hidden: true}
  - {call: 'peel("(a b")', expect: '"(a b"', hidden: true}
  - {call: 'peel("(a!")', expect: '"(a!"', hidden: true}
  - {call: 'peel("#1)")', expect: '"#1)"', hidden: true}
  - {call: 'peel("(f(x))")', expect: '"f(x)"', hidden: true}
  - {call: 'peel("(a)(b)")', expect: '"a)(b"', hidden: true}
  - {call: "peel($label)", hidden: true, times: 3}
