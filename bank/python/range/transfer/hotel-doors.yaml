title: Hotel doors
prompt: |
  A hotel corridor has rooms numbered from `first` to `last`, and every one needs a new sign.
  Write `door_signs(first, last)`, which returns a list of the signs in order, such as `"Room 12"`.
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
  - {call: "door_signs(7, 7)", hidden: true}
  - {call: "door_signs($first, $far)", hidden: true, times: 4}
