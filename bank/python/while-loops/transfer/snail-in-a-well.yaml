title: Snail in a well
prompt: |
  A snail starts at the bottom of a well that is `depth` metres deep. Each day it climbs `up` metres.
  If that does not bring it to the top, it slides back `down` metres in the night.
  Write `escape(depth, up, down)`, which returns text such as `"day 3"` for the day it reaches the top. `up` is more than `down`.
  Use a `while` loop.
uses: [while]
solution: |
  def escape(depth, up, down):
      day = 1
      height = up
      while height < depth:
          height = height - down + up
          day += 1
      return "day " + str(day)
mistake: |
  def escape(depth, up, down):
      day = 1
      height = up
      if height < depth:
          height = height - down + up
          day += 1
      return "day " + str(day)
values:
  depth: {between: [15, 60]}
  up: {between: [4, 7]}
  down: {between: [1, 3]}
tests:
  - {call: "escape(10, 5, 2)", expect: '"day 3"'}
  - {call: "escape($depth, $up, $down)"}
  - {call: "escape(4, 4, 3)", expect: '"day 1"', hidden: true}
  - {call: "escape(2, 9, 1)", expect: '"day 1"', hidden: true}
  - {call: "escape(10, 3, 2)", expect: '"day 8"', hidden: true}
  - {call: "escape(11, 5, 2)", expect: '"day 3"', hidden: true}
  - {call: "escape(12, 5, 2)", expect: '"day 4"', hidden: true}
  - {call: "escape($depth, $up, $down)", hidden: true, times: 3}
