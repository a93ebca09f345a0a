title: Tidy the guest list
prompt: |
  Names were typed into a list carelessly. Write `tidy(names)`, which changes the caller's list so that each name is in capitals with no spaces at its ends.
  It does not need to return anything.
solution: |
  def tidy(names):
      for position in range(len(names)):
          names[position] = names[position].strip().upper()
mistake: |
  def tidy(names):
      for name in names:
          name = name.strip().upper()
values:
  names: {pick: [" imani", "Kenji ", " noor ", "rosa", "  Tariq"], count: [2, 4], distinct: true}
tests:
  - {call: 'guests = [" ada", "Bo "]; tidy(guests); guests', expect: '["ADA", "BO"]'}
  - {call: "guests = $names; tidy(guests); guests"}
  - {call: "guests = []; tidy(guests); guests", expect: "[]", hidden: true}
  - {call: 'guests = ["cy", "CY", "cy"]; tidy(guests); guests', expect: '["CY", "CY", "CY"]', hidden: true}
  - {call: 'guests = ["  mary jo  "]; tidy(guests); guests', expect: '["MARY JO"]', hidden: true}
  - {call: "guests = $names; tidy(guests); guests", hidden: true, times: 3}
