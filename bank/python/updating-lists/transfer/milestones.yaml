title: Milestones
prompt: |
  `legs` lists the length of each leg of a journey.
  Write `to_milestones(legs)`, which changes the caller's list so that each item is the distance from the start to the end of that leg. It does not need to return anything.
solution: |
  def to_milestones(legs):
      so_far = 0
      for position in range(len(legs)):
          so_far += legs[position]
          legs[position] = so_far
mistake: |
  def to_milestones(legs):
      so_far = 0
      for leg in legs:
          so_far += leg
          leg = so_far
values:
  legs: {between: [1, 40], count: [3, 6]}
tests:
  - {call: "trip = [5, 3, 10]; to_milestones(trip); trip", expect: "[5, 8, 18]"}
  - {call: "trip = $legs; to_milestones(trip); trip"}
  - {call: "trip = []; to_milestones(trip); trip", expect: "[]", hidden: true}
  - {call: "trip = [4, 0, 4]; to_milestones(trip); trip", expect: "[4, 4, 8]", hidden: true}
  - {call: "trip = [2, 2, 4, 4]; to_milestones(trip); trip", expect: "[2, 4, 8, 12]", hidden: true}
  - {call: "trip = $legs; to_milestones(trip); trip", hidden: true, times: 3}
