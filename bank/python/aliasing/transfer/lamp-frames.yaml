title: Lamp frames
prompt: |
  A row of `count` lamps starts dark. They come on one at a time from the left, and a photo is taken after each one.
  Write `frames(count)`, which returns the list of photos. Each photo is a list with 1 for a lit lamp and 0 for a dark one.
  With no lamps there are no photos. `[0] * count` makes a list of `count` zeros.
solution: |
  def frames(count):
      lamps = [0] * count
      photos = []
      for position in range(count):
          lamps[position] = 1
          photo = lamps.copy()
          photos.append(photo)
      return photos
mistake: |
  def frames(count):
      lamps = [0] * count
      photos = []
      for position in range(count):
          lamps[position] = 1
          photo = lamps
          photos.append(photo)
      return photos
values:
  few: {between: [3, 4]}
  many: {between: [5, 12]}
tests:
  - {call: "frames(2)", expect: "[[1, 0], [1, 1]]"}
  - {call: "frames($few)"}
  - {call: "frames(0)", expect: "[]", hidden: true}
  - {call: "frames(1)", expect: "[[1]]", hidden: true}
  - {call: "frames(3)", expect: "[[1, 0, 0], [1, 1, 0], [1, 1, 1]]", hidden: true}
  - {call: "frames($many)", hidden: true, times: 3}
