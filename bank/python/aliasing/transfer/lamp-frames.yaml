title: Lamp frames
prompt: |
  A row of `count` lamps starts dark. `presses` lists the index of each lamp whose switch is pressed, in order.
  A press lights a dark lamp or puts out a lit one, and a photo is taken after each press.
  Write `frames(count, presses)`, which returns the list of photos. Each photo is a list with 1 for a lit lamp and 0 for a dark one.
  With no presses there are no photos. `[0] * count` makes a list of `count` zeros.
solution: |
  def frames(count, presses):
      lamps = [0] * count
      photos = []
      for index in presses:
          lamps[index] = 1 - lamps[index]
          photo = lamps.copy()
          photos.append(photo)
      return photos
mistake: |
  def frames(count, presses):
      lamps = [0] * count
      photos = []
      for index in presses:
          lamps[index] = 1 - lamps[index]
          photo = lamps
          photos.append(photo)
      return photos
values:
  few: {between: [3, 4]}
  many: {between: [5, 12]}
  short: {between: [0, 2], count: [2, 3]}
  long: {between: [0, 4], count: [4, 7]}
tests:
  - {call: "frames(2, [0, 1, 0])", expect: "[[1, 0], [1, 1], [0, 1]]"}
  - {call: "frames($few, $short)"}
  - {call: "frames(3, [])", expect: "[]", hidden: true}
  - {call: "frames(1, [0, 0, 0])", expect: "[[1], [0], [1]]", hidden: true}
  - {call: "frames(3, [2, 0])", expect: "[[0, 0, 1], [1, 0, 1]]", hidden: true}
  - {call: "frames($many, $long)", hidden: true, times: 3}
