title: Comparing fractions
grades: 3-5
explanation: >-
  The size of a fraction depends on both how many pieces it has and how big they are. Cutting a whole into more pieces
  makes each one smaller. To compare fairly, rewrite the fractions so that their bottoms match.
practice:
  - "Which is larger: 1/{3..5} or 1/{6..9}"
  - "Which is larger: {2|3}/4 or {4|5}/{11|12}"
  - "Which is smaller: {7|8}/9 or {1|2}/{3|5}"
  - "Compare {a=2..4}/{a+1} and {b=5..9}/{b+1}"
  - "Compare {a=1..3}/{b=4|5} and {a*3}/{b*3}"
check:
  - problem: "Which is larger: {a=2|3}/{b=4|5} or {c=4|5}/{d=13|14}"
    say: Two tanks are the same size. One is {a}/{b} full and the other is {c}/{d} full. Write the fraction for the fuller tank.
  - problem: "Which is larger: {a=7|8}/9 or {c=1|2}/{d=3|5}"
    say: You have run {a}/9 of a track, and a friend has run {c}/{d} of it. Write the fraction for the longer run.
  - problem: "Which is larger: {a=2..4}/{b=a+1} or {c=5..9}/{d=c+1}"
    say: Two pies are the same size. You have {a}/{b} of one and a friend has {c}/{d} of the other. Write the fraction for the bigger share.
