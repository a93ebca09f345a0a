title: Free seats
prompt: |
  A bus has `seats` seats and `riders` passengers. At the first stop `boarding` people get on. At the second stop `leaving` people get off.
  Finish `free_seats(seats, riders, boarding, leaving)` so that `first` and `second` are the numbers of free seats after each stop.
  Everyone always has a seat.
starter: |
  def free_seats(seats, riders, boarding, leaving):
      free = seats - riders
      # Your lines go here.
      return first, second
solution: |
  def free_seats(seats, riders, boarding, leaving):
      riders = riders + boarding
      first = seats - riders
      riders = riders - leaving
      second = seats - riders
      return first, second
mistake: |
  def free_seats(seats, riders, boarding, leaving):
      free = seats - riders
      riders = riders + boarding
      first = free
      riders = riders - leaving
      second = free
      return first, second
values:
  seats: {between: [40, 60]}
  riders: {between: [12, 25]}
  some: {between: [1, 12]}
tests:
  - {call: "free_seats(30, 10, 5, 8)", expect: "(15, 23)"}
  - {call: "free_seats($seats, $riders, $some, $some)"}
  - {call: "free_seats(20, 15, 5, 20)", expect: "(0, 20)", hidden: true}
  - {call: "free_seats(9, 4, 0, 0)", expect: "(5, 5)", hidden: true}
  - {call: "free_seats($seats, $riders, $some, $some)", hidden: true, times: 3}
