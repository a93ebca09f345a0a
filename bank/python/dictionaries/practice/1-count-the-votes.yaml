title: Count the votes
prompt: |
  Write `tally(votes)`, which takes a list of names and returns a dictionary of how many times each name appears.
solution: |
  def tally(votes):
      counts = {}
      for name in votes:
          counts[name] = counts.get(name, 0) + 1
      return counts
mistake: |
  def tally(votes):
      counts = {}
      for name in votes:
          counts[name] += 1
      return counts
values:
  votes: {pick: [Imani, Kenji, Noor, Rosa], count: [3, 8]}
tests:
  - {call: 'tally(["Ada", "Bo", "Ada"])', expect: '{"Ada": 2, "Bo": 1}'}
  - {call: "tally([])", expect: "{}"}
  - {call: 'tally(["Cy", "Cy", "Di", "Cy"])', expect: '{"Cy": 3, "Di": 1}', hidden: true}
  - {call: "tally($votes)", hidden: true, times: 4}
hints:
  - When you tally votes on paper, what do you do the first time that a name comes up?
  - What is in your dictionary just before the first vote is counted?
  - 'Run `q = {"p": 7}; print(q["z"])` as the first line inside your function. Does a key that was never stored give zero, and which votes are in the same position?'
