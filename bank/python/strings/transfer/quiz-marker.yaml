title: Quiz marker
prompt: |
  A quiz accepts an answer if it matches the right one, ignoring capitals, and ignoring spaces at the ends of the answer.
  Write `marks(answer, right)`, which returns 5 for an accepted answer and 0 for any other. `right` has no spaces at its ends.
solution: |
  def marks(answer, right):
      answer = answer.strip().lower()
      right = right.lower()
      if answer == right:
          return 5
      return 0
mistake: |
  def marks(answer, right):
      answer.strip().lower()
      right.lower()
      if answer == right:
          return 5
      return 0
values:
  answer: {pick: [" mars", "MARS ", "Venus", "  mArS  ", "ma rs", "Marsh"]}
tests:
  - {call: 'marks(" paris ", "Paris")', expect: "5"}
  - {call: 'marks("Rome", "Paris")', expect: "0"}
  - {call: 'marks($answer, "Mars")'}
  - {call: 'marks("", "Nile")', expect: "0", hidden: true}
  - {call: 'marks("NILE", "Nile")', expect: "5", hidden: true}
  - {call: 'marks("redsea", "Red Sea")', expect: "0", hidden: true}
  - {call: 'marks(" red sea", "Red Sea")', expect: "5", hidden: true}
  - {call: 'marks("Nile  ", "nile")', expect: "5", hidden: true}
  - {call: 'marks("Niles", "Nile")', expect: "0", hidden: true}
  - {call: 'marks("red  sea", "Red Sea")', expect: "0", hidden: true}
  - {call: 'marks($answer, "Mars")', hidden: true, times: 3}
