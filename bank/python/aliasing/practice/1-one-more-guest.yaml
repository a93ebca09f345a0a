title: One more guest
prompt: |
  Write `with_guest(guests, name)`, which returns a list of the guests with `name` added at the end.
  The caller's list must stay as it was.
solution: |
  def with_guest(guests, name):
      longer = guests.copy()
      longer.append(name)
      return longer
mistake: |
  def with_guest(guests, name):
      longer = guests
      longer.append(name)
      return longer
values:
  guests: {pick: [Imani, Kenji, Noor, Rosa, Tariq], count: [1, 4], distinct: true}
  name: {pick: [Uma, Wen, Zed]}
tests:
  - {call: 'with_guest(["Ada"], "Bo")', expect: '["Ada", "Bo"]'}
  - {call: 'party = ["Ada"]; with_guest(party, "Bo"); party', expect: '["Ada"]'}
  - {call: 'party = []; (with_guest(party, "Cy"), party)', expect: '(["Cy"], [])', hidden: true}
  - {call: 'with_guest(["Cy", "Ada"], "Ada")', expect: '["Cy", "Ada", "Ada"]', hidden: true}
  - {call: "party = $guests; (with_guest(party, $name), party)", hidden: true, times: 3}
hints:
  - After the call in the second example, what should `party` hold?
  - How many different lists should there be once the function has finished?
  - Run `q = [7]; z = q; z[0] = 9; print(q)`. What does `q` show, and did the second name make a second list?
