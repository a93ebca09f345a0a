- ask: "Line P goes 2 across and 4 up. Line Q goes 10 across and 5 up. Which is steeper?"
  at: {run: 10, rise: 5}
  when: shown('slope-B') < shown('slope-A')
  right: "Line P"
  believed: "Line Q"
  other: ["Neither one"]
- ask: "A short ladder reaches 4 feet up from 2 feet out. A long one reaches 12 feet up from 6 feet out. Which is steeper?"
  at: {run: 6, rise: 12}
  when: shown('slope-B') == shown('slope-A')
  right: "They are equally steep"
  believed: "The long ladder"
  other: ["The short ladder"]
- ask: "A cliff path climbs 4 m over 2 m of ground. A longer path climbs 8 m over 8 m of ground. Which is steeper?"
  at: {run: 8, rise: 8}
  when: shown('slope-B') < shown('slope-A')
  right: "The cliff path"
  believed: "The longer path"
  other: ["Neither path"]
- ask: "You extend a straight line with a slope of 2 until it is twice as long. What is its slope now?"
  at: {run: 4, rise: 8}
  when: shown('slope-B') == 2
  right: "2"
  believed: "4"
  other: ["1"]
- ask: "One segment joins (0, 0) to (1, 3). A longer one joins (0, 0) to (2, 4). Which is steeper?"
  at: {run: 1, rise: 3}
  when: shown('slope-B') > shown('slope-A')
  right: "The shorter segment"
  believed: "The longer segment"
  other: ["Neither segment"]
- ask: "A red roof rises 4 m over 2 m across. A gray roof rises 6 m over 12 m across. Which is steeper?"
  at: {run: 12, rise: 6}
  when: shown('slope-B') < shown('slope-A')
  right: "The red roof"
  believed: "The gray roof"
  other: ["Neither roof"]
- ask: "A straight plank rises 4 feet over 2 feet across. You saw off its top half and leave the rest in place. How steep is the rest?"
  at: {run: 1, rise: 2}
  when: shown('slope-B') == shown('slope-A')
  right: "Just as steep"
  believed: "Half as steep"
  other: ["Twice as steep"]
- ask: "Climbing wall A goes 4 m up and 2 m across. Wall B goes 9 m up and 6 m across. Which is steeper?"
  at: {run: 6, rise: 9}
  when: shown('slope-B') < shown('slope-A')
  right: "Wall A"
  believed: "Wall B"
  other: ["Neither one"]
