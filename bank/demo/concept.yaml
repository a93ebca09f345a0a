title: "Demo learner: counting with range"
order: 0
misconception: range-includes-stop
explanation: |
  Each button below fills in what a learner might write. The code really runs, and the record that it earns is marked as a demo.
