title: Next train
prompt: |
  `departures` lists the minutes at which trains leave, from earliest to latest. You reach the platform at minute `now`, and can catch a train that leaves at that very minute.
  Write `wait(departures, now)`, which returns how many minutes you wait for a train, or -1 if there is none left to catch.
  Use a `for` or `while` loop.
uses: [loop]
solution: |
  def wait(departures, now):
      for leaves in departures:
          if leaves >= now:
              return leaves - now
      return -1
mistake: |
  def wait(departures, now):
      for leaves in departures:
          if leaves >= now:
              return leaves - now
          else:
              return -1
values:
  early: {between: [1, 15]}
  middle: {between: [20, 35]}
  late: {between: [40, 55]}
  now: {between: [16, 59]}
tests:
  - {call: "wait([5, 20, 45], 12)", expect: "8"}
  - {call: "wait([$early, $middle, $late], $now)"}
  - {call: "wait([], 3)", expect: "-1", hidden: true}
  - {call: "wait([10, 30], 30)", expect: "0", hidden: true}
  - {call: "wait([10, 30], 31)", expect: "-1", hidden: true}
  - {call: "wait([9, 15], 2)", expect: "7", hidden: true}
  - {call: "wait([10, 11, 30], 10)", expect: "0", hidden: true}
  - {call: "wait([10, 30], 11)", expect: "19", hidden: true}
  - {call: "wait([$early, $middle, $late], $now)", hidden: true, times: 3}
