# Which of two numbers is nearer to a third.
lexicons:
  nearness:
    entries:
      closer to: {down: true, also: [closer, closest, nearer, nearest to]}
      further from: [farther from, furthest from, farthest from, further away, farther away]
kinds:
  closer:
    slots: {nearness: nearness, target: sum, it: sum, other: sum}
    says: "Which is {nearness} {target}: {it} or {other}?"
    problem: Compare {it}, {other}
    toward: "{target}"
    claims: {">": "{it}", "<": "{other}", "=": They are as far as each other}
    replies: {">": "{it} is {nearness} {target}.", "<": "{other} is {nearness} {target}.", "=": They're both the same distance away.}
    wordings:
      all:
        - Which is closer to 1, 0.9 or 0.85?
        - Which is further from zero, -7 or 4?
        - Which number is nearer to 1/2, 3/8 or 2/3?
        - Is 7/8 + 11/12 closer to 1 or 2?
        - Is 0.48 nearer 0 or 1?
        - Is 9/10 + 1/12 nearer to 1 or nearer to 2?
        - Estimate, will 1/2 + 2/5 be closer to 1/2 or to 1?
      nearness target: [Which of those is closer to 1?, And which one is nearer to 0?, Which of the two is further from 1/2?]
      it other target:
        - Is 0.7 or 0.65 closer to 1?
        - Out of -3 and 5, which is further from 0?
