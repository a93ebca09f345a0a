title: Faster cyclist
prompt: |
  A cyclist plans to ride at `speed` kilometres an hour for `hours` hours, and the starter works out the planned distance.
  On the day, a following wind raises the speed by `boost`, and the ride lasts one hour longer.
  Finish `extra_distance(speed, hours, boost)` so that it gives how much further than planned the cyclist goes.
starter: |
  def extra_distance(speed, hours, boost):
      distance = speed * hours
      planned = distance
      # Your lines go here.
      return distance - planned
solution: |
  def extra_distance(speed, hours, boost):
      distance = speed * hours
      planned = distance
      speed = speed + boost
      hours = hours + 1
      distance = speed * hours
      return distance - planned
mistake: |
  def extra_distance(speed, hours, boost):
      distance = speed * hours
      planned = distance
      speed = speed + boost
      hours = hours + 1
      return distance - planned
values:
  speed: {between: [11, 25]}
  hours: {between: [1, 6]}
  boost: {between: [1, 8]}
tests:
  - {call: "extra_distance(10, 2, 5)", expect: "25"}
  - {call: "extra_distance($speed, $hours, $boost)"}
  - {call: "extra_distance(12, 3, 0)", expect: "12", hidden: true}
  - {call: "extra_distance(8, 0, 2)", expect: "10", hidden: true}
  - {call: "extra_distance($speed, $hours, $boost)", hidden: true, times: 3}
