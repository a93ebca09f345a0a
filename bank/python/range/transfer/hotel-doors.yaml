title: Hotel doors
prompt: |
  A hotel corridor has rooms numbered from `first` to `last`, and every one needs a new sign.
  Write `door_signs(first, last)`, which returns a list of the signs in order, such as `"Room 12"`.
  There is at least one room. `signs.append(x)` puts `x` at the end of the list `signs`.
  Use `range`.
uses: [range]
starter: |
  def door_signs(first, last):
      signs = []
      # Your lines go here.
      return signs
solution: |
  def door_signs(first, last):
      signs = []
      for room in range(first, last + 1):
          signs.append("Room " + str(room))
      return signs
mistake: |
  def door_signs(first, last):
      signs = []
      for room in range(first, last):
          signs.append("Room " + str(room))
      return signs
values:
  first: {between: [10, 12]}
  last: {between: [13, 15]}
  far: {between: [16, 40]}
tests:
  - {call: "door_signs($first, $last)", times: 2}
  - {call: "door_signs(7, 7)", expect: '["Room 7"]', hidden: true}
  - {call: "door_signs(99, 101)", expect: '["Room 99", "Room 100", "Room 101"]', hidden: true}
  - {call: "door_signs($first, $far)", hidden: true, times: 4}
