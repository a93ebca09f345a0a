title: Two bird counts
prompt: |
  Two birdwatchers each keep a dictionary from a kind of bird to how many they saw.
  Write `combined(morning, evening)`, which returns one dictionary with the total for every bird that either of them listed.
solution: |
  def combined(morning, evening):
      both = dict(morning)
      for bird in evening:
          both[bird] = both.get(bird, 0) + evening[bird]
      return both
mistake: |
  def combined(morning, evening):
      both = dict(morning)
      for bird in evening:
          both[bird] += evening[bird]
      return both
values:
  bird: {pick: [robin, crow, swift, heron]}
  seen: {between: [1, 15]}
tests:
  - {call: 'combined({"wren": 2, "jay": 1}, {"wren": 3, "owl": 1})', expect: '{"wren": 5, "jay": 1, "owl": 1}'}
  - {call: 'combined({"robin": $seen}, {$bird: $seen})'}
  - {call: "combined({}, {})", expect: "{}", hidden: true}
  - {call: 'combined({}, {"gull": 4})', expect: '{"gull": 4}', hidden: true}
  - {call: 'combined({"gull": 4}, {})', expect: '{"gull": 4}', hidden: true}
  - {call: 'combined({"gull": 0, "owl": 2}, {"owl": 2, "jay": 0})', expect: '{"gull": 0, "owl": 4, "jay": 0}', hidden: true}
  - {call: 'combined({"robin": $seen, "crow": $seen}, {$bird: $seen, "finch": $seen})', hidden: true, times: 3}
