title: Climbing stairs
prompt: |
  A giant climbs a staircase of `steps` steps. The first stride covers `stride` steps, and each stride is one step longer than the one before.
  The giant stops when the next stride is longer than the steps that are left. On 10 steps, strides of 2, 3 and 4 leave 1.
  Write `steps_left(steps, stride)`, which returns how many steps are left then. `stride` is at least 1. Use recursion, with no loop.
recursive: true
solution: |
  def steps_left(steps, stride):
      if stride > steps:
          return steps
      return steps_left(steps - stride, stride + 1)
mistake: |
  def steps_left(steps, stride):
      if stride > steps:
          return steps
      steps_left(steps - stride, stride + 1)
values:
  few: {between: [11, 20]}
  many: {between: [21, 90]}
  stride: {between: [1, 5]}
tests:
  - {call: "steps_left(10, 2)", expect: "1"}
  - {call: "steps_left($few, $stride)"}
  - {call: "steps_left(0, 1)", expect: "0", hidden: true}
  - {call: "steps_left(3, 4)", expect: "3", hidden: true}
  - {call: "steps_left(4, 4)", expect: "0", hidden: true}
  - {call: "steps_left(14, 1)", expect: "4", hidden: true}
  - {call: "steps_left(15, 1)", expect: "0", hidden: true}
  - {call: "steps_left($many, $stride)", hidden: true, times: 3}
