title: Race winner
prompt: |
  `finishers` lists the runners of a race in the order in which they finished. There is at least one.
  Write `winner(finishers)`, which returns the winner's name.
solution: |
  def winner(finishers):
      return finishers[0]
mistake: |
  def winner(finishers):
      return finishers[1]
values:
  names: {pick: [Imani, Kenji, Noor, Rosa, Tariq, Uma], count: [2, 5], distinct: true}
tests:
  - {call: 'winner(["Ada", "Bo", "Cy"])', expect: '"Ada"'}
  - {call: 'winner(["Di", "Ed"])', expect: '"Di"'}
  - {call: 'winner(["Flo"])', expect: '"Flo"', hidden: true}
  - {call: "winner($names)", hidden: true, times: 3}
hints:
  - Where in the list is the winner?
  - Which runner does your program pick in the first example, and where does that runner stand in the list?
  - Run `print("pqr"[1])`. Which letter appears, and so which number does the first letter have?
