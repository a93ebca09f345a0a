title: Initials
prompt: |
  Write `initials(given, family)`, which returns a person's initials, each followed by a full stop, such as `"A.K."`.
  Both names begin with a capital letter.
  Use square brackets to pick the letters.
uses: [square brackets]
solution: |
  def initials(given, family):
      return given[0] + "." + family[0] + "."
mistake: |
  def initials(given, family):
      return given[1] + "." + family[1] + "."
values:
  given: {pick: [Imani, Kenji, Noor, Rosa, Tariq]}
  family: {pick: [Stone, Brook, Field, Hill, Wood]}
tests:
  - {call: 'initials("Ada", "Kite")', expect: '"A.K."'}
  - {call: "initials($given, $family)"}
  - {call: 'initials("J", "O")', expect: '"J.O."', hidden: true}
  - {call: 'initials("Bo", "Li")', expect: '"B.L."', hidden: true}
  - {call: 'initials("Mary Jo", "McKay")', expect: '"M.M."', hidden: true}
  - {call: "initials($given, $family)", hidden: true, times: 3}
