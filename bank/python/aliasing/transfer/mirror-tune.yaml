title: Mirror tune
prompt: |
  A mirror tune plays a list of notes forwards and then plays them all backwards.
  Write `mirror(notes)`, which returns the notes of the mirror tune as one list. `notes` itself must not change.
  Use the list method `reverse`.
uses: [reverse()]
solution: |
  def mirror(notes):
      backwards = notes[:]
      backwards.reverse()
      return notes + backwards
mistake: |
  def mirror(notes):
      backwards = notes
      backwards.reverse()
      return notes + backwards
values:
  notes: {pick: [A, B, C, D, E, F, G], count: [3, 5], distinct: true}
tests:
  - {call: 'mirror(["C", "E"])', expect: '["C", "E", "E", "C"]'}
  - {call: "mirror($notes)"}
  - {call: "mirror([])", expect: "[]", hidden: true}
  - {call: 'tune = ["A", "B"]; (mirror(tune), tune)', expect: '(["A", "B", "B", "A"], ["A", "B"])', hidden: true}
  - {call: 'mirror(["E", "C", "C", "G"])', expect: '["E", "C", "C", "G", "G", "C", "C", "E"]', hidden: true}
  - {call: "tune = $notes; (mirror(tune), tune)", hidden: true, times: 3}
